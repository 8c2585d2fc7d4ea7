#include <algorithm>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

int main() {
    std::string s, t;
    std::cin >> s >> t;
    std::vector<int> row(t.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (char letter : s) {
        int diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            int changed = diagonal + (letter != t[j - 1]);
            diagonal = row[j];
            row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
        }
    }
    std::cout << row.back() << '\n';
}
