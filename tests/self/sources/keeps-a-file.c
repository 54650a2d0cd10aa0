/* Gives the right answer only if no other run has used its file. */
#include <stdio.h>

int main(void) {
    FILE *values = fopen("values.txt", "a+");
    int value, sum = 0;
    scanf("%d", &value);
    while (scanf("%d", &value) == 1) fprintf(values, "%d\n", value);
    rewind(values);
    while (fscanf(values, "%d", &value) == 1) sum += value;
    printf("%d\n", sum);
}
