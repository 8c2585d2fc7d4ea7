n = int(input())
films = [list(map(int, input().split())) for i in range(n)]
films.sort()
last = 0
count = 0
for a, b in films:
    if a >= last:
        count += 1
        last = b
print(count)
