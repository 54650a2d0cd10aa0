#include <stdio.h>
#include <time.h>

int main(void) {
    while (clock() < 1.2 * CLOCKS_PER_SEC) continue;
    puts("42");
}
