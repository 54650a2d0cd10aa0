/* Right, but first it holds $MEGABYTES for a moment. Under the sanitizers, $SANITIZED_MEGABYTES
 * takes its place if that is set. */
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const char *megabytes = getenv("ASAN_OPTIONS") ? getenv("SANITIZED_MEGABYTES") : NULL;
    long size = atol(megabytes ? megabytes : getenv("MEGABYTES")) << 20;
    volatile char *bytes = malloc(size);
    for (long i = 0; i < size; i += 4096) bytes[i] = 1;
    poll(NULL, 0, 500);
    puts("2");
}
