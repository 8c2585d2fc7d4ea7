#include <iostream>
#include <string>
#include <utility>
#include <vector>

int main() {
    int n, m;
    std::cin >> n >> m;
    std::vector<std::string> plan(n);
    for (std::string& row : plan) std::cin >> row;

    int rooms = 0;
    std::vector<std::pair<int, int>> waiting;
    auto enter = [&](int y, int x) {
        bool is_floor = 0 <= y && y < n && 0 <= x && x < m && plan[y][x] == '.';
        if (is_floor) {
            plan[y][x] = '#';
            waiting.emplace_back(y, x);
        }
        return is_floor;
    };
    for (int square = 0; square < n * m; ++square) {
        rooms += enter(square / m, square % m);
        while (!waiting.empty()) {
            auto [y, x] = waiting.back();
            waiting.pop_back();
            enter(y - 1, x);
            enter(y + 1, x);
            enter(y, x - 1);
            enter(y, x + 1);
        }
    }
    std::cout << rooms << '\n';
}
