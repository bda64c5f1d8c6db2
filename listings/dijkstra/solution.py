from heapq import heappop, heappush
from itertools import count
from math import inf

# @jumps
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
# @costs
COSTS = {(2, 1): 5}


def allowed(x, y, tx, ty):
    # @allowed
    return min(x, y) >= -2 and max(x, y) <= max(tx, ty) + 4


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # @ends
        start, target = (0, 0), (abs(x), abs(y))
        # @init
        age, done = count(), set()
        queue, best = [(0, next(age), start)], {start: 0}

        while queue:
            # @expand
            cost, _, square = heappop(queue)
            if square in done:
                continue  # a cheaper route replaced this entry
            done.add(square)
            # @found
            if square == target:
                return cost
            # @try
            for dx, dy in JUMPS:
                landing = (square[0] + dx, square[1] + dy)
                # @outside
                if not allowed(*landing, *target):
                    continue
                # @seen
                new_cost = cost + COSTS.get(landing, 1)
                if landing in done or best.get(landing, inf) <= new_cost:
                    continue
                # @add
                best[landing] = new_cost
                heappush(queue, (new_cost, next(age), landing))
        # @fail
        return -1
