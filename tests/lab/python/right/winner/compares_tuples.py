best = (-1, 0)
leader = ""
for _ in range(int(input())):
    name = input()
    solved, penalty = map(int, input().split())
    if (solved, -penalty) > best:
        best, leader = (solved, -penalty), name
print(leader)
