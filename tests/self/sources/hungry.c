#include <stdio.h>
#include <stdlib.h>

int main(void) {
    volatile char *bytes = malloc(210 << 20);
    for (int i = 0; i < 210 << 20; i += 4096) bytes[i] = 1;
    puts("42");
}
