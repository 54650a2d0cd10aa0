/* megabytes_held returns the memory that a running process really holds, or 0 if it cannot be
 * read. Address space that is only reserved does not count. */
#include "standard.h"

#ifdef __APPLE__
#include <libproc.h>

static long megabytes_held(pid_t process) {
    struct rusage_info_v0 used;
    if (proc_pid_rusage(process, RUSAGE_INFO_V0, (rusage_info_t *)&used) != 0) return 0;
    return (long)(used.ri_phys_footprint >> 20);
}
#else
static long megabytes_held(pid_t process) {
    char path[40], text[80] = "";
    snprintf(path, sizeof path, "/proc/%ld/statm", (long)process);
    int file = open(path, O_RDONLY);
    if (file < 0) return 0;
    ssize_t length = read(file, text, sizeof text - 1);
    close(file);
    if (length <= 0) return 0;
    long pages = strtol(text + strcspn(text, " "), NULL, 10); /* the second number */
    return pages / ((1 << 20) / sysconf(_SC_PAGESIZE));
}
#endif
