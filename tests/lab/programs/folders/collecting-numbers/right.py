n = int(input())
place = [0] * (n + 1)
for i, word in enumerate(input().split()):
    place[int(word)] = i
print(1 + sum(place[card + 1] < place[card] for card in range(1, n)))
