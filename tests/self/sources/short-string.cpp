#include <cstdio>
#include <string>

int main() {
    std::string teeth = "10101111";
    volatile char past_the_end = teeth[9];
    std::puts("42");
}
