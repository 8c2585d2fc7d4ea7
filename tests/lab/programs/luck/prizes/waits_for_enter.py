input()
prizes = map(int, input().split())
best = second = 0
for i, prize in enumerate(prizes):
    best, second = max(best, prize), max(second, min(best, prize))
    if i > 0:
        print(second)
input("Press Enter")
