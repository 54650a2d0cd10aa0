#include <cstdio>
#include <vector>

int main() {
    std::vector<int> values(3);
    volatile int past_the_end = values[3];
    std::puts("42");
}
