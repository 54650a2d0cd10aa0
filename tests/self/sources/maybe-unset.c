/* Right, because N is never 0. The compiler cannot know that "sum" is always set. */
#include <stdio.h>

int main(void) {
    int count, value, sum;
    scanf("%d", &count);
    for (int i = 0; i < count; i++) {
        scanf("%d", &value);
        sum = i == 0 ? value : sum + value;
    }
    printf("%d\n", sum);
}
