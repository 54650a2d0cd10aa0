/* Right with gcc, which defines both of these shifts. ISO C defines neither. */
#include <stdio.h>

int main(void) {
    volatile signed char gear = -66;
    volatile int one = 1;
    gear <<= 1;
    volatile int sign = one << 31;
    puts(gear == 124 ? "42" : "0");
}
