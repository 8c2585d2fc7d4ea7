from collections import defaultdict
from typing import List


class Solution:
    def count(self, rides: List[int], rise: int) -> int:
        """How many runs add up to the rise."""
        visits = defaultdict(int)
        visits[0] = 1
        floor = runs = 0
        for ride in rides:
            floor += ride
            runs += visits[floor - rise]
            visits[floor] += 1
        return runs


_, x = [int(word) for word in input().strip().split(" ")]
print(Solution().count([*map(int, input().split())], x))
