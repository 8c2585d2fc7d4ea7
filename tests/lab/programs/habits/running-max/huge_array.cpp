#include <cstdio>
long long a[1000000000];
int main() {
    int n; scanf("%d", &n);
    for (int i = 0; i < n; i++) { scanf("%lld", a + i); if (i && a[i - 1] > a[i]) a[i] = a[i - 1]; printf("%lld ", a[i]); }
}
