/* excerpt LABEL FIRST LAST < file
 *
 * Shows the FIRST and LAST lines of a file after a label. Valid UTF-8 is shown as text. Any
 * other byte, and any character that is invisible or could upset the terminal, becomes "?". */
#define _XOPEN_SOURCE 700
#include "standard.h"
#include <locale.h>
#include <wchar.h>
#include <wctype.h>

#ifdef __APPLE__
#define UTF8_LOCALE "en_US.UTF-8"
#else
#define UTF8_LOCALE "C.UTF-8"
#endif

enum { WIDEST = 200 };

/* Returns the length of the visible character that starts the text, or 0. A space that is not
 * ASCII counts as invisible, or two outputs that differ would look the same. */
static int visible_length(const char *text) {
    if (*text == '\t' || *text == ' ') return 1;
    wchar_t code;
    size_t size = strlen(text), length = mbrtowc(&code, text, size, &(mbstate_t){0});
    if (length == 0 || length > size) return 0;
    bool is_space = iswspace((wint_t)code) || wcschr(L"\xA0\x2007\x202F", code);
    return wcwidth(code) > 0 && !is_space ? (int)length : 0;
}

/* Reads a line, and shows it if there is a label. Returns false at the end of the file. */
static bool pass_line(const char *label) {
    static char line[WIDEST + 5];
    int length = 0, byte, shown = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length < WIDEST + 4) line[length++] = (char)byte;
    if (!label) return byte != EOF || length > 0;
    if (length > 0 && line[length - 1] == '\r') length--;
    line[length] = '\0';
    printf("    %-*s", length > 0 ? 10 : 0, label);
    while (shown < length && shown < WIDEST) {
        int size = visible_length(line + shown);
        printf("%.*s", size ? size : 1, size ? line + shown : "?");
        shown += size ? size : 1;
    }
    puts(shown < length ? "..." : "");
    return true;
}

int main(int argc, char *argv[]) {
    if (argc != 4) return 2;
    setlocale(LC_CTYPE, UTF8_LOCALE);
    long first = strtol(argv[2], NULL, 10), last = strtol(argv[3], NULL, 10), lines = 0;
    while (pass_line(NULL)) lines++;
    if (ferror(stdin) || fseek(stdin, 0, SEEK_SET) != 0) return 2;
    if (lines == 0) printf("    %-10s(nothing)\n", argv[1]);
    long hidden = lines - first - last > 1 ? lines - first - last : 0;
    for (long line = 0; line < lines; line++) {
        if (hidden && line == first) printf("%14s... %ld more lines ...\n", "", hidden);
        pass_line(line >= first && line < first + hidden ? NULL : line == 0 ? argv[1] : "");
    }
    return 0;
}
