/* Hangs on one value, and crashes on two. Under the sanitizers, the crash takes two seconds. */
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

int main(void) {
    int count, *volatile nowhere = NULL;
    scanf("%d", &count);
    if (count == 1) sleep(300);
    if (getenv("ASAN_OPTIONS")) sleep(2);
    return *nowhere;
}
