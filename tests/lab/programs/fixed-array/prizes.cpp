#include <cstdio>
int a[1000];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    int best = a[0], second = 0;
    for (int i = 1; i < n; i++) {
        if (a[i] > best) { second = best; best = a[i]; }
        else if (a[i] > second) second = a[i];
        printf("%d ", second);
    }
}
