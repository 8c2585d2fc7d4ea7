#include <bits/stdc++.h>
using namespace std;
int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    vector<int> a(n + 1);
    for (int i = 1; i <= n; i++) scanf("%d", &a[i]);
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        int m = a[l];
        for (int i = l; i <= r; i++) if (a[i] < m) m = a[i];
        printf("%d\n", m);
    }
}
