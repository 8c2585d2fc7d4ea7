n = int(input())
line = input()

turning, fewest = line.count("E"), n
for dancer in line:
    turning -= dancer == "E"
    fewest = min(fewest, turning)
    turning += dancer == "W"
print(fewest)
