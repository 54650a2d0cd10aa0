#include "../lib/reference.h"

int main(int argc, char *argv[]) {
    start("sum", argc, argv);
    int sum = 0;
    for (int count = next_int("N", 1, 50, '\n'); count > 0; count--) {
        sum += next_int("a value", -99, 99, '\n');
        say("so far: %d\n", sum);
    }
    end_input();
    return finish(sum);
}
