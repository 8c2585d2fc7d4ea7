input()
pattern, text = input().encode(), input().encode()
m, mask = len(pattern), 2**64 - 1
wanted, window, power, places = 0, 0, pow(257, m, 2**64), []
for letter in pattern:
    wanted = (wanted * 257 + letter) & mask
for i, letter in enumerate(text):
    window = (window * 257 + letter - (text[i - m] * power if i >= m else 0)) & mask
    if i + 1 >= m and window == wanted:
        places.append(i + 2 - m)
print(*places or ["none"])
