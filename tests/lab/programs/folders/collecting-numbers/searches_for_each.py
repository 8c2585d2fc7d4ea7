n = int(input())
x = list(map(int, input().split()))
rounds = 1
for v in range(2, n + 1):
    if x.index(v) < x.index(v - 1):
        rounds += 1
print(rounds)
