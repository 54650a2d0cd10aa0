#include "../lib/generate.h"

int main(int argc, char *argv[]) {
    start(argc, argv);
    int count = growing(2, 50);
    printf("%d\n", count);
    while (count-- > 0) printf("%d\n", one_in(40) ? -1 : between(1, 99));
    return 0;
}
