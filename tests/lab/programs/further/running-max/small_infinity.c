#include <stdio.h>
int main(void) {
    int n;
    long long x, best = -999999999999999999LL;
    scanf("%d", &n);
    while (n--) {
        scanf("%lld", &x);
        if (x > best) best = x;
        printf("%lld ", best);
    }
    return 0;
}
