#include <iostream>
int main() {
    int n; std::cin >> n;
    short best = 0, second = 0;
    for (int i = 0; i < n; i++) { int x; std::cin >> x; if (x > best) { second = best; best = x; } else if (x > second) second = x; if (i) std::cout << second << ' '; }
}
