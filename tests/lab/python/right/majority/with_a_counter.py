from collections import Counter

n = int(input())
votes = list(map(int, input().split()))
counts = Counter(votes)
for person in votes:
    if counts[person] > n / 2:
        print(person)
        break
else:
    print("none")
