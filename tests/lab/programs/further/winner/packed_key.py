rows = [(input(), *map(int, input().split())) for _ in range(int(input()))]
print(max(rows, key=lambda row: row[1] * 5000 - row[2])[0])
