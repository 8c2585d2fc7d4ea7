input()
prices = list(map(int, input().split()))[:1000]
lowest, best = prices[0], 0
for price in prices:
    lowest = min(lowest, price)
    best = max(best, price - lowest)
print(best)
