#include <bits/stdc++.h>
using namespace std;
int a[200005], t[800005];
void build(int v, int l, int r) {
    if (l == r) { t[v] = a[l]; return; }
    int m = (l + r) / 2;
    build(2 * v, l, m);
    build(2 * v + 1, m + 1, r);
    t[v] = min(t[2 * v], t[2 * v + 1]);
}
int get(int v, int l, int r, int x, int y) {
    if (x <= l && r <= y) return t[v];
    int m = (l + r) / 2, res = 2e9;
    if (x <= m) res = min(res, get(2 * v, l, m, x, y));
    if (y > m + 1 || x > m) res = min(res, get(2 * v + 1, m + 1, r, x, y));
    return res;
}
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    build(1, 1, n);
    while (q--) {
        int x, y;
        scanf("%d %d", &x, &y);
        printf("%d\n", get(1, 1, n, x, y));
    }
}
