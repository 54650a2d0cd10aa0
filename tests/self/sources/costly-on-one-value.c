#include <stdio.h>
#include <time.h>

static volatile char bytes[60 << 20];

int main(void) {
    int count, value, sum = 0;
    if (scanf("%d", &count) != 1) return 1;
    for (int i = 0; count == 1 && i < 60 << 20; i += 4096) bytes[i] = 1;
    while (count == 1 && clock() < 0.3 * CLOCKS_PER_SEC) continue;
    while (scanf("%d", &value) == 1) sum += value;
    printf("%d\n", sum);
}
