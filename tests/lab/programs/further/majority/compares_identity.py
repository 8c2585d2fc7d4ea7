n = int(input())
a = list(map(int, input().split()))
middle = sorted(a)[n // 2]
print(middle if 2 * sum(x is middle for x in a) > n else "none")
