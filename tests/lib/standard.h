/* The standard headers that the C files under tests/ use, and their way to fail. */
#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static inline void need(bool worked, const char *what) {
    if (worked) return;
    perror(what);
    exit(2);
}
