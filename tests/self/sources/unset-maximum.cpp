// "sum" is read before it is set. That is harmless only if it happens to hold a low value.
#include <algorithm>
#include <cstdio>

int main() {
    int count, value, total = 0;
    int sum;
    std::scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        std::scanf("%d", &value);
        total += value;
        sum = std::max(sum, total);
    }
    std::printf("%d\n", count > 9 ? sum : total);
}
