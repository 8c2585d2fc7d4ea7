#include <cstdio>
#include <list>
int main() {
    int n, x;
    scanf("%d", &n);
    std::list<int> sorted;
    for (int i = 0; i < n; i++) {
        scanf("%d", &x);
        auto place = sorted.begin();
        while (place != sorted.end() && *place > x) ++place;
        sorted.insert(place, x);
        if (i) printf("%d ", *++sorted.begin());
    }
}
