prizes = map(int, open("game.in").read().split()[1:])
answers = open("game.out", "w")
best = second = 0
for i, prize in enumerate(prizes):
    best, second = max(best, prize), max(second, min(best, prize))
    if i > 0:
        print(second, file=answers)
