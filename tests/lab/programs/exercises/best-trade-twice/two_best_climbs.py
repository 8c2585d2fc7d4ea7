n = int(input())
prices = list(map(int, input().split()))
climbs = [0, 0]
for today, tomorrow in zip(prices, prices[1:]):
    if tomorrow >= today:
        climbs[-1] += tomorrow - today
    else:
        climbs.append(0)
print(sum(sorted(climbs)[-2:]))
