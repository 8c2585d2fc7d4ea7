n = int(input())
a = [0] * 1000
for i, x in enumerate(input().split()):
    a[i] = int(x)
best, second = a[0], 0
for i in range(1, n):
    best, second = max(best, a[i]), max(second, min(best, a[i]))
    print(second)
