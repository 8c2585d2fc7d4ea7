#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    int n, capacity;
    std::cin >> n >> capacity;
    std::vector<long long> best(capacity + 1);
    while (n--) {
        int weight, value;
        std::cin >> weight >> value;
        for (int room = capacity; room >= weight; --room) {
            best[room] = std::max(best[room], best[room - weight] + value);
        }
    }
    std::cout << best[capacity] << '\n';
}
