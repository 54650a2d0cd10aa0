/* What the references share: their options, their input and their narration. */
#include "invisible.h"
#include "standard.h"
#include <stdarg.h>

enum { LONGEST_TOKEN = 39, NOT_TEXT = 1 };

static bool strict;     /* reject whatever the statement does not allow, layout included */
static bool explaining; /* narrate the play */
static const char *problem;
static char token[LONGEST_TOKEN + 4];
static int last_byte; /* the byte that ended the token, or EOF */
static char wanted_separator;
static unsigned long token_line = 1;

static void start(const char *name, int argc, char *argv[]) {
    problem = name;
    strict = argc == 2 && strcmp(argv[1], "--strict") == 0;
    explaining = argc == 2 && strcmp(argv[1], "--explain") == 0;
    if (argc == 1 || strict || explaining) return;
    fprintf(stderr, "usage: %s [--strict | --explain] < input\n", argv[0]);
    exit(2);
}

static void say(const char *format, ...) {
    if (!explaining) return;
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
}

static const char *name_of_separator(int separator) {
    if (separator == EOF) return "the end of the input";
    if (separator == ' ') return "a space";
    if (separator == '\t') return "a tab";
    if (separator == '\n') return "an LF line end";
    if (separator == '\r') return "a CR, as in a CRLF line end";
    return "an invisible character, such as a byte order mark or a no-break space";
}

static void require(bool holds, const char *rule) {
    if (holds) return;
    fprintf(stderr, "%s: line %lu: %s, found ", problem, token_line, rule);
    if (!token[0]) fprintf(stderr, "%s\n", name_of_separator(last_byte));
    else if (strchr(token, NOT_TEXT)) fputs("bytes that are not plain text\n", stderr);
    else fprintf(stderr, "\"%s\"\n", token);
    exit(1);
}

/* Reads into token, with NOT_TEXT for each odd byte. */
static void scan_token(void) {
    size_t length = 0;
    for (bool ended = false; !ended;) {
        int before = last_byte;
        last_byte = getchar();
        if (before == '\n' || (before == '\r' && last_byte != '\n')) token_line++;
        if (last_byte == EOF) break;
        if (!isspace(last_byte)) token[length++] = (char)last_byte;
        size_t invisible = invisible_ending(token, length);
        length -= invisible;
        if (isspace(last_byte) || invisible) ended = length > 0 || strict;
        else ended = length == sizeof token - 1;
    }
    token[length] = '\0';
    while (length-- > 0)
        if (!isgraph((unsigned char)token[length])) token[length] = NOT_TEXT;
}

/* Called only before the next read, so that a bad value is blamed before what follows it. */
static void check_separator(void) {
    if (!strict || !token[0] || last_byte == wanted_separator) return;
    token[0] = '\0'; /* so that the error names the separator that was found */
    require(false, wanted_separator == ' ' ? "a space must follow the value"
                                           : "an LF line end must follow the value");
}

/* separator: the space or newline that the statement puts after this value. */
static const char *next_token(char separator) {
    check_separator();
    wanted_separator = separator;
    scan_token();
    require(strlen(token) <= LONGEST_TOKEN, "a value must be shorter");
    require(!strict || token[0] || last_byte == EOF, "a value must come next");
    return token;
}

static int next_int(const char *name, int low, int high, char separator) {
    char *rest, text[80];
    long value = strtol(next_token(separator), &rest, 10);
    snprintf(text, sizeof text, "%s must be %d to %d", name, low, high);
    require(token[0] && !*rest && low <= value && value <= high, text);
    snprintf(text, sizeof text, "%ld", value);
    require(!strict || strcmp(text, token) == 0, "a number must have no + and no leading 0");
    return (int)value;
}

static void end_input(void) {
    check_separator();
    if (isatty(0)) return;
    int flags = fcntl(0, F_GETFL); /* the pipe may stay open, so only --strict waits for more */
    if (!strict) fcntl(0, F_SETFL, flags | O_NONBLOCK);
    scan_token();
    fcntl(0, F_SETFL, flags);
    if (strict) require(last_byte == EOF && !token[0], "nothing may follow the last line");
    if (token[0])
        fprintf(stderr, "%s: line %lu: warning: data after the last value\n", problem, token_line);
}

static int finish(long long answer) {
    say("\nanswer: ");
    printf("%lld\n", answer);
    return fflush(stdout) != 0 || ferror(stdout);
}
