n = int(input())
x = list(map(int, input().split()))
INF = 10**9
for i in range(n):
    mn = INF
    if i > 0:
        mn = min(mn, x[i] - x[i - 1])
    if i < n - 1:
        mn = min(mn, x[i + 1] - x[i])
    print(mn, max(x[i] - x[0], x[n - 1] - x[i]))
