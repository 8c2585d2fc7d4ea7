n = int(input())
a = sorted(map(int, input().split()))
for i in range(n - 1):
    if a[i] != i + 1:
        print(i + 1)
        break
