n, m, k = map(int, input().split())
wishes = [int(word) for word in input().split()]
flats = [int(word) for word in input().split()]

# The most modest family chooses first, and takes the smallest flat that suits it.
for wish in sorted(wishes):
    suitable = [flat for flat in flats if abs(flat - wish) <= k]
    if suitable:
        flats.remove(min(suitable))
print(m - len(flats))
