n, W = map(int, input().split())
items = [list(map(int, input().split())) for i in range(n)]
items.sort(key=lambda it: it[1] / it[0], reverse=True)
total = 0
for w, v in items:
    if w <= W:
        W -= w
        total += v
print(total)
