n = int(input())
films = [list(map(int, input().split())) for i in range(n)]
films.sort(key=lambda f: f[1])
last = 0
count = 0
for a, b in films:
    if a > last:
        count += 1
        last = b
print(count)
