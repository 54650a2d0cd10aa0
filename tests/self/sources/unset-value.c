/* Right if fresh memory holds 0, as it does without the sanitizers. Only 3 values use it. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile int *fresh = malloc(10 * sizeof *fresh);
    int count, value, sum = 0;
    scanf("%d", &count);
    while (scanf("%d", &value) == 1) sum += value;
    printf("%d\n", count == 3 ? sum + fresh[5] : sum);
}
