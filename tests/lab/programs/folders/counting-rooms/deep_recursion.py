n, m = map(int, input().split())
g = [list(input()) for i in range(n)]

def dfs(y, x):
    if y < 0 or y >= n or x < 0 or x >= m or g[y][x] == '#':
        return
    g[y][x] = '#'
    dfs(y + 1, x)
    dfs(y - 1, x)
    dfs(y, x + 1)
    dfs(y, x - 1)

ans = 0
for i in range(n):
    for j in range(m):
        if g[i][j] == '.':
            ans += 1
            dfs(i, j)
print(ans)
