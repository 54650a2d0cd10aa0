/* The invisible characters that a web page or Notepad adds to text, in UTF-8. */
#include <string.h>

/* Returns the size of the byte order mark, no-break space or zero-width space that ends the
 * text, or 0. */
static size_t invisible_ending(const char *text, size_t length) {
    static const char *const invisible[] = {"\357\273\277", "\302\240", "\342\200\213"};
    for (int i = 0; i < 3; i++) {
        size_t size = strlen(invisible[i]);
        if (length >= size && memcmp(text + length - size, invisible[i], size) == 0) return size;
    }
    return 0;
}
