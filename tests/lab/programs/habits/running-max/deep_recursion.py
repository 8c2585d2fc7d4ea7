import sys
from functools import lru_cache
sys.setrecursionlimit(10**6)
n = int(input())
a = list(map(int, input().split()))
@lru_cache(None)
def record(k):
    return a[0] if k == 0 else max(a[k], record(k - 1))
record(n - 1)
print(*map(record, range(n)))
