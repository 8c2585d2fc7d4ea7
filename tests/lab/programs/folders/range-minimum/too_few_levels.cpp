#include <bits/stdc++.h>
using namespace std;
const int LOG = 17;
int sp[200005][LOG];
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 0; i < n; i++) scanf("%d", &sp[i][0]);
    for (int k = 1; k < LOG; k++)
        for (int i = 0; i + (1 << k) <= n; i++)
            sp[i][k] = min(sp[i][k - 1], sp[i + (1 << (k - 1))][k - 1]);
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        int k = __lg(r - l + 1);
        printf("%d\n", min(sp[l - 1][k], sp[r - (1 << k)][k]));
    }
}
