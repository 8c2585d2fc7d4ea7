def best(i):
    if i == 0:
        return a[0], a[0]
    ending, anywhere = best(i - 1)
    ending = max(a[i], ending + a[i])
    return ending, max(anywhere, ending)


n = int(input())
a = list(map(int, input().split()))
print(best(n - 1)[1])
