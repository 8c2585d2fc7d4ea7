#include <cstdio>
#define TASK "game"

int main() {
    std::freopen(TASK ".in", "r", stdin);
    std::freopen(TASK ".out", "w", stdout);
    int n = 0, a, best = 0, second = 0;
    std::scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        std::scanf("%d", &a);
        if (a > best) second = best, best = a;
        else if (a > second) second = a;
        if (i > 0) std::printf("%d ", second);
    }
}
