n = int(input())
films = sorted(tuple(map(int, input().split())) for _ in range(n))

# most[i] is the most films that can be seen, if film i is the last of them.
most: list[int] = []
for i, (start, _) in enumerate(films):
    earlier = [most[j] for j in range(i) if films[j][1] <= start]
    most.append(1 + max(earlier, default=0))
print(max(most))
