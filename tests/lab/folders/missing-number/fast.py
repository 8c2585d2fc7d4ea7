n = int(input())
print(n * (n + 1) // 2 - sum(int(word) for word in input().split()))
