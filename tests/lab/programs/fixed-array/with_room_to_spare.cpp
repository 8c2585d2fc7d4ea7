#include <cstdio>
struct { int a[1000], spare[200], best, rest[100000]; } all;
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &all.a[i]);
    int second = 0;
    all.best = all.a[0];
    for (int i = 1; i < n; i++) {
        if (all.a[i] > all.best) { second = all.best; all.best = all.a[i]; }
        else if (all.a[i] > second) second = all.a[i];
        printf("%d ", second);
    }
}
