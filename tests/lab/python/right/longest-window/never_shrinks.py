read = lambda: map(int, input().split())
n, left_over = read()
songs = list(read())
first = 0
for song in songs:
    left_over -= song
    if left_over < 0:
        left_over += songs[first]
        first += 1
print(n - first)
