/* compare EXPECTED ACTUAL
 *
 * Exits 0 if the files differ only in white space at the end of a line or of the file,
 * 1 if they differ otherwise, and 2 if one cannot be read. It is in C because the shell
 * and awk drop NUL bytes, and would call such output right. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>

/* Skips what is left of a line, or of the file, as far as it is white space. */
static int skip_blanks(FILE *file, int byte, bool newlines_too) {
    while (isspace(byte) && (newlines_too || byte != '\n')) byte = getc(file);
    return byte;
}

int main(int argc, char *argv[]) {
    FILE *expected = argc == 3 ? fopen(argv[1], "rb") : NULL;
    FILE *actual = expected ? fopen(argv[2], "rb") : NULL;
    if (!actual) return 2;
    int want, got;
    do {
        want = getc(expected);
        got = getc(actual);
        if (want == got) continue;
        want = skip_blanks(expected, want, false);
        got = skip_blanks(actual, got, false);
        if (want == '\n' && got == '\n') continue;
        return skip_blanks(expected, want, true) != EOF || skip_blanks(actual, got, true) != EOF;
    } while (want != EOF);
    return 0;
}
