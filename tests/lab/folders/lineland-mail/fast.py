n = int(input())
towns = [int(word) for word in input().split()]

lines: list[str] = []
for i, town in enumerate(towns):
    nearest = min(abs(town - towns[j]) for j in (i - 1, i + 1) if 0 <= j < n)
    lines.append(f"{nearest} {max(town - towns[0], towns[-1] - town)}")
print("\n".join(lines))
