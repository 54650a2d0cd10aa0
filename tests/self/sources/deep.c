#include <stdio.h>

int main(void) {
    volatile char big[20000000];
    big[0] = 42;
    printf("%d\n", big[0]);
}
