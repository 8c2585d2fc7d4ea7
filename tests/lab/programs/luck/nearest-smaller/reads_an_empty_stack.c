#include <stdio.h>

int a[1000001], stack[1000001];

int main(void) {
    int n, size = 0;
    scanf("%d", &n);
    for (int i = 1; i <= n; i++) {
        scanf("%d", &a[i]);
        while ((a[stack[size - 1] * (size > 0)] >= a[i]) & (size > 0)) size--;
        printf("%d ", size > 0 ? stack[size - 1] : 0);
        stack[size++] = i;
    }
}
