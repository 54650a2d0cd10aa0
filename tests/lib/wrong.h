/* What the three wrong.c share. Each is a right solution until its argument names a rule
 * to break; hints.txt says what each rule is. Its input is trusted. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *broken_rule;

static bool breaks(const char *rule) {
    return broken_rule && strcmp(rule, broken_rule) == 0;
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
