/* tidy FOLDER INPUT ANSWER [INPUT ANSWER]...
 *
 * Copies each case to FOLDER/NAME and FOLDER/NAME.out, where NAME is the input's file name,
 * and prints "VALUES BYTES /NAME" for it. The copies are laid out as a judge's files are: no
 * UTF-16, byte order mark, CR, blank line or extra space. A solution may rely on that. */
#include "standard.h"

/* Returns a space for each invisible character. UTF-16 is ASCII with NUL, 0xFE and 0xFF added. */
static int next_byte(FILE *file) {
    int byte = getc(file);
    while (byte == 0 || byte >= 0xFE) byte = getc(file);
    if (byte == 0xC2 && getc(file) == 0xA0) return ' ';
    if (byte == 0xE2 && getc(file) == 0x80 && getc(file) == 0x8B) return ' ';
    if (byte == 0xEF && getc(file) == 0xBB && getc(file) == 0xBF) return ' ';
    return byte == '\r' ? '\n' : byte == 0xA0 || byte == '\032' ? ' ' : byte;
}

static void copy(const char *from, const char *folder, const char *name, const char *ending) {
    char to[8192];
    snprintf(to, sizeof to, "%s/%s%s", folder, name, ending);
    FILE *in = fopen(from, "rb"), *out = in ? fopen(to, "wb") : NULL;
    need(out, in ? to : from);
    long values = 0;
    for (int byte, gap = '\n'; (byte = next_byte(in)) != EOF;) {
        if (isspace(byte)) {
            gap = gap == '\n' || byte == '\n' ? '\n' : ' ';
            continue;
        }
        if (gap && values++ > 0) putc(gap, out);
        putc(byte, out);
        gap = 0;
    }
    putc('\n', out);
    if (!*ending) printf("%ld %ld /%s\n", values, ftell(out), name);
    need(!ferror(in) && fclose(in) == 0, from);
    need(!ferror(out) && fclose(out) == 0 && fflush(stdout) == 0, to);
    if (values > 0) return;
    fprintf(stderr, "%s: the file is empty\n", from);
    exit(2);
}

int main(int argc, char *argv[]) {
    for (int i = 2; i + 1 < argc; i += 2) {
        const char *slash = strrchr(argv[i], '/'), *name = slash ? slash + 1 : argv[i];
        copy(argv[i], argv[1], name, "");
        copy(argv[i + 1], argv[1], name, ".out");
    }
    return 0;
}
