from itertools import pairwise

n = int(input())
x = [int(word) for word in input().split()]
gaps = [right - left for left, right in pairwise(x)]
gaps = [gaps[0], *gaps, gaps[-1]]
for i in range(n):
    print(min(gaps[i], gaps[i + 1]), max(x[i] - x[0], x[-1] - x[i]))
