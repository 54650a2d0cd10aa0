/* gcc 10 and 11 only warned of each of these. */
#include <stdio.h>
#include <stdlib.h>

int compare(int *left, int *right) {
    return *left - *right;
}

int clear(int *values) {
    memset(values, 0, 2 * sizeof *values);
    return;
}

main() {
    int count, values[2] = {NULL};
    unsigned char *bytes = values;
    clear(values);
    scanf("%d %d %d", &count, &values[0], &values[1]);
    qsort(values, count, sizeof *values, compare);
    if (0 <= count < 9) printf("%d\n", values[0] + values[1]);
}
