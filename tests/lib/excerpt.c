/* excerpt LABEL FIRST LAST < file
 *
 * Shows the FIRST and LAST lines of a file after a label. Valid UTF-8 is shown as text. Any
 * other byte, and any character that is invisible or could upset the terminal, becomes "?". */
#include "standard.h"

enum { WIDEST = 200 };

/* Returns the length of the visible character that starts the text, or 0. */
static int visible_length(const unsigned char *text) {
    static const long lowest[] = {0, 0, 0xA1, 0x800, 0x10000};
    if (*text < 0xC0 || *text > 0xF4) return *text == '\t' || (*text >= ' ' && *text <= '~');
    int length = *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    long code = *text & (0x7F >> length);
    for (int i = 1; i < length; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        code = code << 6 | (text[i] & 0x3F);
    }
    bool invisible = code == 0xFEFF || (code >= 0x2000 && code <= 0x200F) ||
                     (code >= 0x2028 && code <= 0x202F) || (code >= 0xD800 && code <= 0xDFFF);
    return code < lowest[length] || code > 0x10FFFF || invisible ? 0 : length;
}

/* Reads a line, and shows it if there is a label. Returns false at the end of the file. */
static bool pass_line(const char *label) {
    static unsigned char line[WIDEST + 5];
    int length = 0, byte, shown = 0;
    while ((byte = getchar()) != EOF && byte != '\n')
        if (length < WIDEST + 4) line[length++] = (unsigned char)byte;
    if (!label) return byte != EOF || length > 0;
    if (length > 0 && line[length - 1] == '\r') length--;
    line[length] = '\0';
    printf("    %-*s", length > 0 ? 10 : 0, label);
    while (shown < length && shown < WIDEST) {
        int size = visible_length(line + shown);
        printf("%.*s", size ? size : 1, size ? (const char *)line + shown : "?");
        shown += size ? size : 1;
    }
    puts(shown < length ? "..." : "");
    return true;
}

int main(int argc, char *argv[]) {
    if (argc != 4) return 2;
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
