n = int(input())
s = input()
cur = s[1:].count('E')
best = n
for i in range(1, n):
    if s[i - 1] == 'W':
        cur += 1
    if s[i] == 'E':
        cur -= 1
    best = min(best, cur)
print(best)
