n = int(input())
a = list(map(int, input().split()))
stack, answers = [], []
for i, x in enumerate(a):
    while stack and a[stack[-1]] >= x:
        stack.pop()
    answers.append(stack[-1] + 1 if stack and i - stack[-1] <= 50 else 0)
    stack.append(i)
print(*answers)
