n = int(input())
line = input()
print(min(line[:solo].count("W") + line[solo + 1 :].count("E") for solo in range(n)))
