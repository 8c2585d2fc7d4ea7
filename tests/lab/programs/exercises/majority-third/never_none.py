from collections import Counter

n = int(input())
support = Counter(map(int, input().split()))
print(*sorted(person for person in support if 3 * support[person] > n))
