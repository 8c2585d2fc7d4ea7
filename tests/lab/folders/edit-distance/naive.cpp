#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string s, t;
    std::cin >> s >> t;
    int n = static_cast<int>(s.size()), m = static_cast<int>(t.size());

    // cost[i][j] corrections turn the first i letters of s into the first j of t.
    std::vector<std::vector<int>> cost(n + 1, std::vector<int>(m + 1));
    for (int i = 0; i <= n; ++i) {
        for (int j = 0; j <= m; ++j) {
            if (i == 0 || j == 0) {
                cost[i][j] = i + j;
            } else {
                int changed = cost[i - 1][j - 1] + (s[i - 1] != t[j - 1]);
                cost[i][j] = std::min({changed, cost[i - 1][j] + 1, cost[i][j - 1] + 1});
            }
        }
    }
    std::cout << cost[n][m] << '\n';
}
