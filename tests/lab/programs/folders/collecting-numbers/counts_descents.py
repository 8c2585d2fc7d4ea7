n = int(input())
x = list(map(int, input().split()))
rounds = 1
for i in range(1, n):
    if x[i] < x[i - 1]:
        rounds += 1
print(rounds)
