n = int(input())
a = input().split()
for i in range(n):
    a[i] = int(a[i])
best = None
i = 0
while True:
    if best is None or a[i] > best:
        best = a[i]
    print(f"{best} ", end="")
    i += 1
    if i == n:
        break
