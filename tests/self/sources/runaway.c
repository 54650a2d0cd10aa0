static int recurse(volatile int depth) {
    volatile char frame[100000] = {1};
    return depth < 0 ? 0 : recurse(depth + 1) + frame[0];
}

int main(void) {
    return recurse(0);
}
