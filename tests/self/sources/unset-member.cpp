// Right, although it copies a bool and an enum that are not set yet.
#include <iostream>
#include <string>
#include <vector>

enum Sign { PLUS, MINUS };
struct Value {
    std::string digits;
    bool counts;
    Sign sign;
};

int main() {
    int count, sum = 0;
    std::vector<Value> values;
    std::cin >> count;
    while (count-- > 0) {
        Value value;
        std::cin >> value.digits;
        values.push_back(value);
    }
    for (Value &value : values) {
        value.counts = true;
        value.sign = PLUS;
        if (value.counts && value.sign == PLUS) sum += std::stoi(value.digits);
    }
    std::cout << sum << '\n';
}
