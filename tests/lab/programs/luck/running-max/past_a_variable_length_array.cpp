#include <iostream>

int main() {
    int n;
    std::cin >> n;
    long long a[n];
    for (int i = 1; i <= n; i++) std::cin >> a[i];
    for (int i = 1; i <= n; i++) {
        if (i > 1 && a[i - 1] > a[i]) a[i] = a[i - 1];
        std::cout << a[i] << ' ';
    }
}
