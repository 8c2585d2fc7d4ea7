#include <stdio.h>
#include <stdlib.h>

int main(void) {
    int n;
    scanf("%d", &n);
    long long *a = malloc(n * sizeof *a);
    for (int i = 1; i <= n; i++) scanf("%lld", a + i);
    for (int i = 1; i <= n; i++) {
        if (i > 1 && a[i - 1] > a[i]) a[i] = a[i - 1];
        printf("%lld ", a[i]);
    }
}
