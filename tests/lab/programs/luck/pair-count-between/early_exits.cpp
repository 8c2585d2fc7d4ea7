#include <cstdio>

long long a[200000];

int main() {
    int n;
    long long low, high, pairs = 0;
    std::scanf("%d %lld %lld", &n, &low, &high);
    for (int i = 0; i < n; i++) std::scanf("%lld", &a[i]);
    for (int i = 0; i < n; i++) {
        if (a[i] + a[n - 1] < low || 2 * a[i] > high) continue;
        int first = i + 1, last = n - 1;
        while (first < n && a[i] + a[first] < low) first++;
        while (last >= first && a[i] + a[last] > high) last--;
        pairs += last - first + 1;
    }
    std::printf("%lld", pairs);
}
