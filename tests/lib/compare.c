/* compare EXPECTED ACTUAL
 *
 * Prints a word for the output in ACTUAL, the line and column of its first difference, and a
 * digest, by which outputs can be compared when their files are gone. The words are:
 *   right   it differs from EXPECTED only in white space at the end of a line or of the file
 *   format  one number is expected, and the output is that value written in another way
 *   among   one number is expected, and it is there among other output
 *   text    one number is expected, and the output is several words without it
 *   wrong   anything else
 * Exits 0 if right, 1 if not, and 2 if a file cannot be read. It is in C because the shell
 * and awk drop NUL bytes, and would call such output right. */
#include "standard.h"
#include <float.h>
#include <inttypes.h>

enum { LONGEST_NUMBER = 40 };

typedef struct {
    long line, column;
} Place;

/* Skips what is left of a line, as far as it is white space. */
static int skip_blanks(FILE *file, int byte) {
    while (isspace(byte) && byte != '\n') byte = getc(file);
    return byte;
}

/* Returns line 0 if there is no difference. A file that has ended goes on as empty lines. */
static Place first_difference(FILE *expected, FILE *actual) {
    for (Place place = {1, 1};; place.column++) {
        int want = getc(expected), got = getc(actual);
        if (want == got && want != EOF && want != '\n') continue;
        want = skip_blanks(expected, want);
        got = skip_blanks(actual, got);
        if (want == EOF && got == EOF) return (Place){0, 0};
        if ((want != '\n' && want != EOF) || (got != '\n' && got != EOF)) return place;
        place = (Place){place.line + 1, 0};
    }
}

/* FNV-1a, by Fowler, Noll and Vo, of all but the white space that first_difference ignores. */
static uint64_t digest(FILE *file) {
    uint64_t so_far = 0xCBF29CE484222325U, without_blanks = so_far, without_space = so_far;
    for (int byte; (byte = getc(file)) != EOF;) {
        if (byte == '\n') so_far = without_blanks;
        so_far = (so_far ^ (uint64_t)byte) * 0x100000001B3U;
        if (byte == '\n' || !isspace(byte)) without_blanks = so_far;
        if (!isspace(byte)) without_space = so_far;
    }
    return without_space;
}

/* Returns whether the file holds one integer and nothing else. */
static bool read_lone_integer(FILE *file, char number[LONGEST_NUMBER]) {
    char more;
    return fscanf(file, " %39[-0-9] %c", number, &more) == 1;
}

/* Returns whether the answer stands in the file as a number of its own. Counts the words too. */
static bool contains(FILE *file, const char *answer, long *words) {
    char number[LONGEST_NUMBER];
    bool found = false;
    size_t length = 0;
    for (int byte = ' '; byte != EOF;) {
        bool after_blank = isspace(byte);
        byte = getc(file);
        if (after_blank && byte != EOF && !isspace(byte)) ++*words;
        if (isdigit(byte) || byte == (length == 0 ? '-' : '.')) {
            if (length < sizeof number - 1) number[length++] = (char)byte;
            continue;
        }
        while (length > 0 && number[length - 1] == '.') length--; /* the end of a sentence */
        number[length] = '\0';
        if (strcmp(number, answer) == 0) found = true;
        length = 0;
    }
    return found;
}

/* Returns the word for an output that is not right. */
static const char *describe(FILE *expected, FILE *actual) {
    char answer[LONGEST_NUMBER], word[LONGEST_NUMBER], *rest;
    if (!read_lone_integer(expected, answer)) return "wrong";
    long words = 0;
    bool has_answer = contains(actual, answer, &words);
    if (words == 1 && fseek(actual, 0, SEEK_SET) == 0 && fscanf(actual, "%39s", word) == 1) {
        bool same_value = strtod(word, &rest) == strtod(answer, NULL) && strlen(answer) <= DBL_DIG;
        if (rest != word && *rest == '\0') return same_value ? "format" : "wrong";
    }
    return has_answer ? "among" : words > 1 ? "text" : "wrong";
}

int main(int argc, char *argv[]) {
    FILE *expected = argc == 3 ? fopen(argv[1], "rb") : NULL;
    FILE *actual = expected ? fopen(argv[2], "rb") : NULL;
    if (!actual) return 2;
    uint64_t actual_digest = digest(actual);
    if (fseek(actual, 0, SEEK_SET)) return 2;
    Place place = first_difference(expected, actual);
    if (fseek(expected, 0, SEEK_SET) || fseek(actual, 0, SEEK_SET)) return 2;
    const char *word = place.line == 0 ? "right" : describe(expected, actual);
    if (ferror(expected) || ferror(actual)) return 2;
    printf("%s %ld %ld %" PRIx64 "\n", word, place.line, place.column, actual_digest);
    return place.line != 0;
}
