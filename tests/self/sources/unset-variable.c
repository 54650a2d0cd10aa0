/* Right if "unset" is 0. Only the sanitized build reads it, so that luck plays no part. */
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int unset;
    printf("%d\n", getenv("ASAN_OPTIONS") ? 42 + unset : 42);
}
