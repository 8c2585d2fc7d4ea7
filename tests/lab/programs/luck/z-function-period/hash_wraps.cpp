#include <iostream>
#include <string>
#include <vector>

int main() {
    std::string word;
    std::cin >> word;
    int n = word.size(), period = 1;
    std::vector<unsigned long long> hash(n + 1), power(n + 1, 1);
    for (int i = 0; i < n; i++) hash[i + 1] = hash[i] * 131 + word[i], power[i + 1] = power[i] * 131;
    while (hash[n - period] != hash[n] - hash[period] * power[n - period]) period++;
    std::cout << period;
}
