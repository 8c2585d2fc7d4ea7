n, low, high = map(int, input().split())
best = 10**9
for x in map(int, input().split()):
    if low <= x <= high:
        best = min(best, x)
print(0 if best == 10**9 else best)
