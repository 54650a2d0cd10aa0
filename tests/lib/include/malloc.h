/* Stands in for the header of this name on Linux. It is searched last, so only a system that has
 * no such header, such as a Mac, uses it. */
#include <stdlib.h>
