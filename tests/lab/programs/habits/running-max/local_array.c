#include <stdio.h>
int main(void) {
    long long a[5000000];
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", &a[i]);
    for (int i = 0; i < n; i++) { if (i && a[i - 1] > a[i]) a[i] = a[i - 1]; printf("%lld ", a[i]); }
}
