n = int(input())
towns = [int(word) for word in input().split()]

for town in towns:
    distances = [abs(town - other) for other in towns if other != town]
    print(min(distances), max(distances))
