/* A tiny problem for testing the scripts: N, then N values; print their sum.
 * Its files use only what the first version of the problem folder offered. Keep them that way,
 * so that they stand for the folders that users have stored. */
#include <stdio.h>
#include <stdlib.h>

static long next_number(void) {
    char word[16];
    if (scanf("%15s", word) != 1) exit(1);
    return strtol(word, NULL, 10);
}

int main(void) {
    long sum = 0;
    for (long count = next_number(); count > 0; count--) sum += next_number();
    printf("%ld\n", sum);
    return 0;
}
