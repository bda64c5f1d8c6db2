from heapq import heappop, heappush
from itertools import count
from math import ceil, inf

# @jumps
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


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
        queue, distance = [(0, 0, next(age), 0, start)], {start: 0}

        while queue:
            # @expand
            *_, moves, square = heappop(queue)
            if square in done:
                continue  # a shorter route replaced this entry
            done.add(square)
            # @found
            if square == target:
                return moves
            # @try
            for dx, dy in JUMPS:
                landing = (square[0] + dx, square[1] + dy)
                # @outside
                if not allowed(*landing, *target):
                    continue
                # @seen
                if landing in done or distance.get(landing, inf) <= moves + 1:
                    continue
                # @add
                distance[landing] = moves + 1
                rest = estimate(landing, target)
                heappush(queue, (moves + 1 + rest, rest, next(age), moves + 1, landing))
        # @fail
        return -1
