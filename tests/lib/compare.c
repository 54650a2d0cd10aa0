/* compare EXPECTED ACTUAL
 *
 * Prints a word for the output in ACTUAL, and a hash of it for telling outputs apart:
 *   right   it differs from EXPECTED only in white space at the end of a line or of the file
 *   among   the expected number is there, among other output
 *   text    it is neither of those, and not a single number
 *   wrong   it is another number, or nothing
 * Exits 0 if right, 1 if not, and 2 if a file cannot be read. It is in C because the shell
 * and awk drop NUL bytes, and would call such output right. */
#include "standard.h"

/* Skips what is left of a line, or of the file, as far as it is white space. */
static int skip_blanks(FILE *file, int byte, bool newlines_too) {
    while (isspace(byte) && (newlines_too || byte != '\n')) byte = getc(file);
    return byte;
}

static bool is_right(FILE *expected, FILE *actual) {
    for (;;) {
        int want = getc(expected), got = getc(actual);
        if (want == got && want != EOF) continue;
        want = skip_blanks(expected, want, false);
        got = skip_blanks(actual, got, false);
        if (want == '\n' && got == '\n') continue;
        return skip_blanks(expected, want, true) == EOF && skip_blanks(actual, got, true) == EOF;
    }
}

int main(int argc, char *argv[]) {
    FILE *expected = argc == 3 ? fopen(argv[1], "rb") : NULL;
    FILE *actual = expected ? fopen(argv[2], "rb") : NULL;
    if (!actual) return 2;
    bool right = is_right(expected, actual), has_answer = false, has_text = false;
    char answer[32] = "", number[40];
    if (fseek(expected, 0, SEEK_SET) || fseek(actual, 0, SEEK_SET)) return 2;
    if (fscanf(expected, "%31s", answer) != 1) return 2;

    unsigned hash = 0, numbers = 0, length = 0;
    for (int byte = 0; byte != EOF;) {
        byte = getc(actual);
        if (!isspace(byte)) hash = hash * 257 + (unsigned)byte;
        if (isdigit(byte) || (byte == '-' && length == 0)) {
            if (length < sizeof number - 1) number[length++] = (char)byte;
            continue;
        }
        number[length] = '\0';
        if (strcmp(number, answer) == 0) has_answer = true;
        if ((length > 0 && ++numbers > 1) || (byte != EOF && !isspace(byte))) has_text = true;
        length = 0;
    }
    if (ferror(expected) || ferror(actual)) return 2;
    printf("%s %x\n", right ? "right" : has_answer ? "among" : has_text ? "text" : "wrong", hash);
    return !right;
}
