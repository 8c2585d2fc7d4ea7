n, m = map(int, input().split())
unseen = {(y, x) for y in range(n) for x, square in enumerate(input()) if square == "."}

rooms = 0
while unseen:
    rooms += 1
    reached = [unseen.pop()]
    for y, x in reached:
        for beside in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
            if beside in unseen:
                unseen.remove(beside)
                reached.append(beside)
print(rooms)
