#include <iostream>
#include <unordered_map>
int main() {
    std::ios::sync_with_stdio(false);
    long long n, x, sum = 0, count = 0;
    std::cin >> n >> x;
    std::unordered_map<long long, int> seen = {{0, 1}};
    while (n--) {
        long long a;
        std::cin >> a;
        sum += a;
        count += seen[sum - x];
        seen[sum]++;
    }
    std::cout << count << '\n';
}
