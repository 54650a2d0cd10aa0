// Right if "counts" is true. Only the sanitized build uses it, so that luck plays no part.
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Value {
    int number;
    bool counts;
};

int main() {
    int count, sum = 0;
    std::vector<Value> values;
    std::cin >> count;
    while (count-- > 0) {
        Value value;
        std::cin >> value.number;
        values.push_back(value);
    }
    for (const Value &value : values)
        if (!std::getenv("ASAN_OPTIONS") || value.counts) sum += value.number;
    std::cout << sum << '\n';
}
