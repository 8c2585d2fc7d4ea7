n, m = map(int, input().split())
g = [list(input()) for i in range(n)]
ans = 0
for i in range(n):
    for j in range(m):
        if g[i][j] == '.':
            ans += 1
            g[i][j] = '#'
            st = [(i, j)]
            while st:
                y, x = st.pop()
                for dy, dx in (0, 1), (1, 0), (0, -1):
                    if 0 <= y + dy < n and 0 <= x + dx < m and g[y + dy][x + dx] == '.':
                        g[y + dy][x + dx] = '#'
                        st.append((y + dy, x + dx))
print(ans)
