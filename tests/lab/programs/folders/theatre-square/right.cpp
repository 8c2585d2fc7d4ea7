#include <iostream>

int main() {
    long long n, m, a;
    std::cin >> n >> m >> a;
    std::cout << ((n - 1) / a + 1) * ((m - 1) / a + 1) << '\n';
}
