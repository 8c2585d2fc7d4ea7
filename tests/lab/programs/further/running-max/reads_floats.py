from itertools import accumulate

input()
print(*(int(x) for x in accumulate(map(float, input().split()), max)))
