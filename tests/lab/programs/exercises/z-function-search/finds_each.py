input()
pattern, text = input(), input()
places = []
start = text.find(pattern)
while start >= 0:
    places.append(start + 1)
    start = text.find(pattern, start + 1)
print(*(places or ["none"]))
