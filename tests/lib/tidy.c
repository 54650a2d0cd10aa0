/* tidy FROM TO < list
 *
 * The list has two lines for each case in the folder FROM: the names of its input and of its
 * answer. Copies them to TO/INPUT and TO/INPUT.out, and prints "VALUES BYTES /INPUT".
 * The copies are laid out as a judge's files are: no UTF-16, byte order mark, CR, blank line or
 * extra space. A solution may rely on that. An answer of several words keeps its blank lines
 * and spaces, which may be part of it. */
#include "invisible.h"
#include "standard.h"

enum { LONGEST_NAME = 1024, LONGEST_PATH = 8192, CTRL_Z = 26, NO_BREAK_SPACE = 0xA0 };

/* Returns the file as a new string, with LF line ends and a space for each invisible character.
 * UTF-16 is taken as ASCII with NUL, 0xFE and 0xFF added. */
static char *read_text(const char *path) {
    FILE *file = fopen(path, "rb");
    need(file && fseek(file, 0, SEEK_END) == 0, path);
    long size = ftell(file);
    need(size >= 0 && fseek(file, 0, SEEK_SET) == 0, path);
    char *text = calloc((size_t)size + 1, 1);
    need(text, path);
    size_t length = 0;
    for (int byte, before = 0; size-- > 0 && (byte = getc(file)) != EOF;) {
        if (byte == 0 || byte >= 0xFE) continue;
        bool is_blank = byte == CTRL_Z || (byte == NO_BREAK_SPACE && before < 0x80);
        if (byte != '\n' || before != '\r')
            text[length++] = (char)(byte == '\r' ? '\n' : is_blank ? ' ' : byte);
        before = byte;
        size_t invisible = invisible_ending(text, length);
        length -= invisible;
        if (invisible && length > 0) text[length++] = ' ';
    }
    while (length > 0 && isspace((unsigned char)text[length - 1])) length--;
    text[length] = '\0';
    need(!ferror(file) && fclose(file) == 0, path);
    return text;
}

/* Writes the values with one space or one LF between them. Returns how many there are. */
static long write_values(const char *text, FILE *out) {
    long values = 0;
    for (int gap = '\n'; *text; text++) {
        if (isspace((unsigned char)*text)) {
            gap = gap == '\n' || *text == '\n' ? '\n' : ' ';
            continue;
        }
        if (gap && values++ > 0) putc(gap, out);
        putc(*text, out);
        gap = 0;
    }
    return values;
}

/* The text does not end in white space. */
static bool has_several_words(const char *text) {
    static const char spaces[] = " \t\n\v\f";
    return strpbrk(text + strspn(text, spaces), spaces);
}

static void copy(const char *from, const char *to, const char *name, bool is_answer) {
    char *text = read_text(from);
    if (!*text) {
        fprintf(stderr, "%s: the file is empty\n", from);
        exit(2);
    }
    FILE *out = fopen(to, "wb");
    need(out, to);
    long values = 0;
    if (is_answer && has_several_words(text)) fputs(text, out);
    else values = write_values(text, out);
    putc('\n', out);
    if (!is_answer) printf("%ld %ld /%s\n", values, ftell(out), name);
    need(!ferror(out) && fclose(out) == 0, to);
    free(text);
}

static bool read_name(char name[LONGEST_NAME]) {
    if (!fgets(name, LONGEST_NAME, stdin)) return false;
    name[strcspn(name, "\n")] = '\0';
    return true;
}

int main(int argc, char *argv[]) {
    if (argc != 3) return 2;
    char input[LONGEST_NAME], answer[LONGEST_NAME], from[LONGEST_PATH], to[LONGEST_PATH];
    while (read_name(input) && read_name(answer)) {
        snprintf(from, sizeof from, "%s/%s", argv[1], input);
        snprintf(to, sizeof to, "%s/%s", argv[2], input);
        copy(from, to, input, false);
        snprintf(from, sizeof from, "%s/%s", argv[1], answer);
        snprintf(to, sizeof to, "%s/%s.out", argv[2], input);
        copy(from, to, input, true);
    }
    need(fflush(stdout) == 0 && !ferror(stdout), "write");
    return 0;
}
