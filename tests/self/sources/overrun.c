#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int count;
    scanf("%d", &count);
    volatile char *bytes = malloc(count);

    bytes[count] = 1;
    puts("42");
}
