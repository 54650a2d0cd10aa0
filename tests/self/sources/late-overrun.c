/* Right on every case. With the sanitizers, it overflows the stack on one value, as a deep but
 * legal recursion can, and it reads past an array on 40 values. */
#include <stdio.h>
#include <stdlib.h>

static int recurse(volatile int depth) {
    volatile char frame[100000] = {1};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

int main(void) {
    int count, value, sum = 0;
    scanf("%d", &count);
    if (count == 1 && getenv("UBSAN_OPTIONS")) recurse(0);
    volatile char *bytes = malloc(count);
    if (count == 40) value = bytes[count];
    while (scanf("%d", &value) == 1) sum += value;
    printf("%d\n", sum);
}
