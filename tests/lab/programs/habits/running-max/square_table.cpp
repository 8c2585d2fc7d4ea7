#include <iostream>
#include <vector>
int main() {
    int n; std::cin >> n;
    std::vector<std::vector<long long>> best(n, std::vector<long long>(n));
    for (int i = 0; i < n; i++) { std::cin >> best[0][i]; if (i && best[0][i - 1] > best[0][i]) best[0][i] = best[0][i - 1]; std::cout << best[0][i] << ' '; }
}
