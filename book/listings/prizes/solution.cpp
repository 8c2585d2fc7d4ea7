#include <iostream>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n;
    std::cin >> n;

    int best = 0, second = 0;
    for (int k = 1; k <= n; ++k) {
        int prize;
        std::cin >> prize;
        if (prize > best) {
            second = best;
            best = prize;
        } else if (prize > second) {
            second = prize;
        }
        if (k >= 2) {
            std::cout << second << (k < n ? ' ' : '\n');
        }
    }
}
