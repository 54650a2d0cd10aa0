#include <bits/stdc++.h>
using namespace std;

struct Item {
    int size;
};

int main() {
    register int count;
    cin >> count;
    vector<int> values(count);
    for (int &value : values) cin >> value;
    random_shuffle(values.begin(), values.end());
    Item narrowed{values.size()};
    printf("%d\n", accumulate(values.begin(), values.begin() + narrowed.size, 0));
}
