#include <stdio.h>

int main(void) {
    volatile int most = 2147483647;
    most = most + 1;
    puts("42");
}
