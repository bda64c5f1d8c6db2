from heapq import heappop, heappush
from itertools import count
from math import ceil, inf

# @jumps
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]
# @costs
COSTS = {(2, 1): 5}
# @least
LEAST_COST = 1


def allowed(x, y, tx, ty):
    # @allowed
    return min(x, y) >= -2 and max(x, y) <= max(tx, ty) + 4


def estimate(square, target):
    # @apart
    dx, dy = abs(target[0] - square[0]), abs(target[1] - square[1])
    # @legs
    long_leg, short_leg = 2, 1
    # @estimate
    both = long_leg + short_leg
    moves = max(ceil(max(dx, dy) / long_leg), ceil((dx + dy) / both))
    return moves + (moves + dx + dy) % 2 if both % 2 else moves


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # @ends
        start, target = (0, 0), (abs(x), abs(y))
        # @init
        age, done = count(), set()
        queue, best = [(0, 0, next(age), 0, start)], {start: 0}

        while queue:
            # @expand
            *_, cost, square = heappop(queue)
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
                rest = LEAST_COST * estimate(landing, target)
                heappush(queue, (new_cost + rest, rest, next(age), new_cost, landing))
        # @fail
        return -1
