#include <stdio.h>

int main(void) {
    int count;
    fscanf(fopen("input.txt", "r"), "%d", &count);
    printf("%d\n", count);
}
