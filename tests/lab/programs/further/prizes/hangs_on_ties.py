n = int(input())
a = list(map(int, input().split()))
best, second, i = a[0], 0, 1
while i < n:
    if a[i] > best:
        best, second, i = a[i], best, i + 1
    elif a[i] < best:
        second, i = max(second, a[i]), i + 1
    else:
        continue
    print(second)
