#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<double> a(n);
    for (double &x : a) scanf("%lf", &x);
    double top = *std::max_element(a.begin(), a.end());
    for (double x : a) printf("%lld ", (long long)(x * top));
}
