n = int(input())
stack = [(0, 0)]
for position, height in enumerate(map(int, input().split()), 1):
    while stack[-1][0] >= height:
        stack.pop()
    print(stack[-1][1], end=" ")
    stack.append((height, position))
