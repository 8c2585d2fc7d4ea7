from itertools import combinations

n, capacity = map(int, input().split())
things = [tuple(map(int, input().split())) for _ in range(n)]

best = 0
for count in range(1, n + 1):
    for packed in combinations(things, count):
        if sum(weight for weight, _ in packed) <= capacity:
            best = max(best, sum(value for _, value in packed))
print(best)
