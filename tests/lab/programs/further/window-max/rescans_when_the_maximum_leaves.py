n, k = map(int, input().split())
a = list(map(int, input().split()))
answers = [max(a[:k])]
for i in range(k, n):
    if a[i] >= answers[-1]:
        answers.append(a[i])
    elif a[i - k] == answers[-1]:
        answers.append(max(a[i - k + 1 : i + 1]))
    else:
        answers.append(answers[-1])
print(*answers)
