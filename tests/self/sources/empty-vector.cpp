#include <cstdio>
#include <vector>

int main() {
    int count, value;
    std::vector<int> negatives;
    std::scanf("%d", &count);
    int sum = 0;
    while (std::scanf("%d", &value) == 1) {
        if (value < 0) negatives.push_back(value);
        sum += value;
    }
    if (count == 1) sum += negatives[0];
    std::printf("%d\n", sum);
}
