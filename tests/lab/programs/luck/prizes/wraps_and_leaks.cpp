// Right: what it leaks, frees in the wrong way and lets wrap round never reaches the answer.
#include <cstdio>

int main() {
    int n, best = 0, second = 0;
    std::scanf("%d", &n);
    int *a = new int[n];
    volatile unsigned hash = 0;
    for (int i = 0; i < n; i++) {
        std::scanf("%d", &a[i]);
        hash = hash * 1000003 + *new int(a[i]);
        if (a[i] > best) second = best, best = a[i];
        else if (a[i] > second) second = a[i];
        if (i > 0) std::printf("%d ", second);
    }
    delete a;
}
