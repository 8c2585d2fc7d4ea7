#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    long long budget;
    std::cin >> n >> budget;
    std::vector<int> songs(n + 1);

    int left = 1, best = 0;
    long long sum = 0;
    for (int k = 1; k <= n; ++k) {
        std::cin >> songs[k];
        sum += songs[k];
        while (sum > budget) {
            sum -= songs[left];
            ++left;
        }
        best = std::max(best, k + 1 - left);
    }
    std::cout << best << '\n';
}
