#include <iostream>
long long a[200005];
long long record(int k) { long long earlier = record(k > 0 ? k - 1 : 0); std::cerr << ""; return std::max(a[k], earlier); }
int main() { int n; std::cin >> n; for (int i = 0; i < n; i++) std::cin >> a[i]; for (int i = 0; i < n; i++) std::cout << record(i) << ' '; }
