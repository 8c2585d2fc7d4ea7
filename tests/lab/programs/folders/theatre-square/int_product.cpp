#include <iostream>
using namespace std;
int main() {
    int n, m, a;
    cin >> n >> m >> a;
    int x = n / a, y = m / a;
    if (n % a != 0) x++;
    if (m % a != 0) y++;
    long long ans = x * y;
    cout << ans << endl;
}
