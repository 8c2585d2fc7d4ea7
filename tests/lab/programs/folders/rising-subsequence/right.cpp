#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n;
    std::cin >> n;
    std::vector<int> tails, length(n);
    for (int i = 0; i < n; ++i) {
        int value;
        std::cin >> value;
        auto place = std::lower_bound(tails.begin(), tails.end(), value);
        length[i] = static_cast<int>(place - tails.begin()) + 1;
        if (place == tails.end()) {
            tails.push_back(value);
        } else {
            *place = value;
        }
    }
    // The latest position of each length is taken, where the reference takes the earliest.
    std::vector<int> kept(tails.size());
    for (int i = n - 1, wanted = static_cast<int>(kept.size()); i >= 0; --i) {
        if (length[i] == wanted) kept[--wanted] = i;
    }
    std::cout << kept.size() << '\n';
    for (int position : kept) {
        std::cout << position << ' ';
    }
    std::cout << '\n';
}
