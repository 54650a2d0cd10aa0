/* What every wrong.c shares. It is a right solution until its arguments, the switches, ask for a
 * mistake. A switch is a rule of hints.txt, or a name from forms.txt. The input is trusted. */
#include "standard.h"

static char **switches;

/* Returns N if there is a switch NAME=N, 1 if there is a switch NAME, and otherwise usual. */
static int setting(const char *name, int usual) {
    for (char **each = switches; *each; each++) {
        if (**each != *name || strncmp(*each, name, strlen(name)) != 0) continue;
        const char *rest = *each + strlen(name);
        if (*rest == '=' || !*rest) return *rest ? (int)strtol(rest + 1, NULL, 10) : 1;
    }
    return usual;
}

static bool breaks(const char *name) {
    return setting(name, 0);
}

/* Stands for an overrun or an exception, without the undefined behaviour. */
static void crash_if(bool out_of_range) {
    if (!out_of_range) return;
    fputs("index out of range\n", stderr);
    exit(1);
}

static int scan(void) {
    char word[16];
    crash_if(scanf("%15s", word) != 1);
    return (int)strtol(word, NULL, 10);
}
