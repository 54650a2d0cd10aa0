/* Right, but its first run on two values under AddressSanitizer writes past a buffer. That run
 * creates the file $MARK. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile char *volatile bytes = malloc(1);
    int count, value, sum = 0;
    scanf("%d", &count);
    while (scanf("%d", &value) == 1) sum += value;
    if (count == 2 && getenv("ASAN_OPTIONS") && fopen(getenv("MARK"), "wx")) bytes[count] = 1;
    printf("%d\n", sum);
}
