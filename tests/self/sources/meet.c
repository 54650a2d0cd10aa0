#include <stdlib.h>

int main(void) {
    return system("\"$MEETING/../meet\"") != 0;
}
