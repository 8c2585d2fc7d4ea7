import sys
from itertools import accumulate


def main():
    words = iter(sys.stdin.buffer.read().split())
    n, q = int(next(words)), int(next(words))
    rain = [int(next(words)) for _ in range(n)]
    totals = list(accumulate(rain, initial=0))
    lines = []
    for _ in range(q):
        first = int(next(words))
        last = int(next(words))
        lines.append(str(totals[last] - totals[first - 1]))
    sys.stdout.write("\n".join(lines) + "\n")


main()
