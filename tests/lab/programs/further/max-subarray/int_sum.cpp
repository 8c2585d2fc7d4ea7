#include <algorithm>
#include <cstdio>
int main() {
    int n, x, ending = 0, best = -2000000000;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        ending = std::max(ending, 0) + x;
        best = std::max(best, ending);
    }
    printf("%d\n", best);
}
