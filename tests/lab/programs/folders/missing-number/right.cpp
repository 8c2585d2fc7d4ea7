#include <iostream>

int main() {
    int n;
    std::cin >> n;
    int missing = n;
    for (int i = 1; i < n; ++i) {
        int ticket;
        std::cin >> ticket;
        missing ^= i ^ ticket;
    }
    std::cout << missing << '\n';
}
