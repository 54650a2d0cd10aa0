// g++ 10 and 11 accepted each of these, and clang makes each an error by default.
#include <cinttypes>
#include <cmath>
#include <cstdio>
#include <string>
#include <type_traits>

enum class Way { up };
enum class Way way;

struct Pair {
    int values[2];
    Pair() : values({20, 22}) {
    }
    Pair(char) : Pair(1L) {
    }
    Pair(long) : Pair('a') {
    }
    ~Pair();
};
typedef Pair Alias;
Alias::~Alias() {
}

template <> struct std::is_integral<Pair> : std::true_type {};

template <class Item> void never_used(Item item) {
    item.template get(1);
}

constexpr double root_of_two() {
    return sqrt(2.0);
}

void debug(std::string text) {
    printf("%s", text);
}

int main() {
    Pair pair;
    int64_t sum = pair.values[0] + pair.values[1];
    // clang-format off
    if (0 <= sum < 99) printf("%"PRId64, sum);
}
