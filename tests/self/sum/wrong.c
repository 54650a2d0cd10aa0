#include "../lib/wrong.h"

int main(int argc, char *argv[]) {
    switches = argv + (argc > 0);
    int count = scan(), sum = 0;
    crash_if(count == 1 && breaks("one-value"));
    crash_if(count > setting("room", 50));
    if (count > 20 && breaks("many-values")) count = 20;
    while (count-- > 0) {
        int value = scan();
        if (value == 0 && breaks("zero-is-a-value")) break;
        if (value < 0 && breaks("skips-negatives")) continue;
        sum += breaks("negative-values-count") ? abs(value) : value;
    }
    printf("%d\n", sum);
    return 0;
}
