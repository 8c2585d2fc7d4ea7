#include <cstring>
#include <iostream>
#include <string>

int main() {
    std::string word;
    std::cin >> word;
    size_t period = 1;
    while (std::memcmp(word.data(), word.data() + period, word.size() - period) != 0) ++period;
    std::cout << period << '\n';
}
