#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;
    std::vector<int> tree(2 * n);
    for (int i = n; i < 2 * n; ++i) {
        std::cin >> tree[i];
    }
    for (int i = n - 1; i >= 1; --i) {
        tree[i] = std::min(tree[2 * i], tree[2 * i + 1]);
    }
    while (q--) {
        int from, to, lowest = 1'000'000'000;
        std::cin >> from >> to;
        for (from += n - 1, to += n; from < to; from /= 2, to /= 2) {
            if (from % 2 == 1) lowest = std::min(lowest, tree[from++]);
            if (to % 2 == 1) lowest = std::min(lowest, tree[--to]);
        }
        std::cout << lowest << '\n';
    }
}
