/* What every wrong.c shares. It is a right solution until its arguments, the switches, ask for a
 * mistake. A switch is NAME or NAME=VALUE, where NAME is a rule of hints.txt or a helper that
 * forms.txt uses. The input is trusted. */
#include "standard.h"
#include <stdint.h>

static char **switches;
/* Ends in NULL. A wrong.c that sets switches by itself declares none, and accepts any. */
static const char *const *declared_switches;

static bool switch_has_name(const char *text, const char *name) {
    if (*text != *name) return false;
    size_t length = strcspn(text, "=");
    return strncmp(text, name, length) == 0 && name[length] == '\0';
}

static void reject_unknown_switch(const char *text) {
    for (const char *const *name = declared_switches; *name; name++)
        if (switch_has_name(text, *name)) return;
    fprintf(stderr, "unknown switch \"%s\": declare it in switches.h\n", text);
    exit(2);
}

/* Takes the switches from main's arguments. "--list" prints the declared names and exits. */
static inline void take_switches(char *argv[], const char *const names[]) {
    declared_switches = names;
    switches = argv + 1;
    if (*switches && strcmp(*switches, "--list") == 0) {
        while (*names) puts(*names++);
        exit(0);
    }
    for (char **each = switches; *each; each++) reject_unknown_switch(*each);
}

/* Returns the VALUE of NAME=VALUE, "1" for a bare NAME, and NULL if the switch is not given. */
static const char *switch_value(const char *name) {
    if (declared_switches) reject_unknown_switch(name);
    for (char **each = switches; *each; each++)
        if (switch_has_name(*each, name)) return strchr(*each, '=') ? strchr(*each, '=') + 1 : "1";
    return NULL;
}

/* Returns the switch's value as a number, or usual if it is not given. */
static int setting(const char *name, int usual) {
    const char *value = switch_value(name);
    return value ? (int)strtol(value, NULL, 10) : usual;
}

/* A search asks millions of times, so each answer is remembered by the address of the name.
 * A declared name must therefore be a string literal. */
static inline bool breaks(const char *name) {
    static struct {
        const char *name;
        bool is_on;
    } answers[4096];
    size_t slot = (uintptr_t)name % 4096;
    if (answers[slot].name != name) {
        answers[slot].name = declared_switches ? name : NULL;
        answers[slot].is_on = setting(name, 0);
    }
    return answers[slot].is_on;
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
