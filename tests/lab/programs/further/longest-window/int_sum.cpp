#include <algorithm>
#include <cstdio>
int a[200000];
int main() {
    int n, sum = 0, left = 0, best = 0;
    long long budget;
    scanf("%d %lld", &n, &budget);
    for (int right = 0; right < n; right++) {
        scanf("%d", &a[right]);
        sum += a[right];
        while (sum > budget) sum -= a[left++];
        best = std::max(best, right - left + 1);
    }
    printf("%d\n", best);
}
