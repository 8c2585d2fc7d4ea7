input()
best = None
for x in map(int, input().split()):
    if not best or x > best:
        best = x
    print(best)
