#include <math.h>
#include <stdio.h>

int main(void) {
    double value, sum = 0;
    scanf("%lf", &value);
    while (scanf("%lf", &value) == 1) sum += value;
    printf("%.0f\n", cbrt(pow(sum, 3)) * ONLINE_JUDGE * BOJ);
}
