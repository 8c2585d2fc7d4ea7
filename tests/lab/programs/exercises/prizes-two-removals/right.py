n = int(input())
prizes = list(map(int, input().split()))
top = prizes[:2]
for prize in prizes[2:]:
    top = sorted(top + [prize])[-3:]
    print(top[0], end=" ")
