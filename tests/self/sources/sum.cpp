#include <iostream>
#include <tuple>

int main() {
    int count, first, second;
    std::cin >> count >> first >> second;
    auto [sum] = std::make_tuple(first + second);
    std::cout << sum;
}
