n = int(input())
songs = list(map(int, input().split()))
best = k = 0
seen = {}
while k < n:
    if songs[k] in seen:
        k = seen[songs[k]] + 1
        seen = {}
    seen[songs[k]] = k
    best = max(best, len(seen))
    k += 1
print(best)
