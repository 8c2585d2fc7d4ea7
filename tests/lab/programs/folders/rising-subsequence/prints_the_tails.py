from bisect import bisect_left
n = int(input())
a = list(map(int, input().split()))
d = []
pos = []
for i in range(n):
    k = bisect_left(d, a[i])
    if k == len(d):
        d.append(a[i])
        pos.append(i)
    else:
        d[k] = a[i]
        pos[k] = i
print(len(d))
print(*pos)
