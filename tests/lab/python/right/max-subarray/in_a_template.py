import sys
from collections import deque

input = sys.stdin.readline
INF = float("inf")


def numbers():
    return list(map(int, input().split()))


def gcd(a, b):
    return a if b == 0 else gcd(b, a % b)


def solve():
    n = int(input())
    a = numbers()
    best, run = -INF, 0
    for x in a:
        run = max(run + x, x)
        best = max(best, run)
    print(best)


if __name__ == "__main__":
    tests = 1
    for _ in range(tests):
        solve()
