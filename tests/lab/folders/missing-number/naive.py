n = int(input())
tickets = [int(word) for word in input().split()]

for ticket in range(1, n + 1):
    if ticket not in tickets:
        print(ticket)
