// g++ warns of each narrowing. A test puts code that does not compile at the end.
#include <algorithm>
#include <vector>

struct Box {
    int width, height;
} boxes[2];
void missing();

int main() {
    std::vector<Box> pairs;
    long a = 1, b = 2;
    pairs.push_back({a, b});
    pairs.push_back({b, a});
    pairs.push_back({a, a});
    pairs.push_back({b, b});
    FAULT;
}
