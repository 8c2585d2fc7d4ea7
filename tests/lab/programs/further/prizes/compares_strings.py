input()
best, *rest = input().split()
second = ""
for x in rest:
    best, second = max(best, x), max(second, min(best, x))
    print(second)
