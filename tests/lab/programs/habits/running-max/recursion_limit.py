n = int(input())
a = list(map(int, input().split()))
def records(k):
    if k == 0:
        return [a[0]]
    earlier = records(k - 1)
    earlier.append(max(earlier[-1], a[k]))
    return earlier
print(*records(n - 1))
