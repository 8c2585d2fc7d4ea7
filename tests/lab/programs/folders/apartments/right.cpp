#include <algorithm>
#include <iostream>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    int n, m, k;
    std::cin >> n >> m >> k;
    std::vector<int> wishes(n), flats(m);
    for (int& wish : wishes) std::cin >> wish;
    for (int& flat : flats) std::cin >> flat;
    std::sort(wishes.begin(), wishes.end());
    std::sort(flats.begin(), flats.end());

    int housed = 0, next = 0;
    for (int wish : wishes) {
        while (next < m && flats[next] < wish - k) ++next;
        if (next < m && flats[next] <= wish + k) {
            ++housed;
            ++next;
        }
    }
    std::cout << housed << '\n';
}
