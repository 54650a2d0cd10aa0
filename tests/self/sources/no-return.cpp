#include <cstdio>

int sum;

int read_all(int count) {
    for (int value; count > 0 && std::scanf("%d", &value) == 1; count--) sum += value;
}

int main() {
    int count;
    std::scanf("%d", &count);
    read_all(count);
    std::printf("%d\n", sum);
}
