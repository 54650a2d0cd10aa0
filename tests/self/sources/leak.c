#include <stdio.h>
#include <stdlib.h>

void *volatile kept;

int main(void) {
    kept = malloc(9);
    kept = NULL;
    puts("42");
}
