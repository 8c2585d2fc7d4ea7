from bisect import insort

n = int(input())
offered = []
for prize in map(int, input().split()):
    insort(offered, prize)
    if len(offered) >= 3:
        print(offered[-3])
