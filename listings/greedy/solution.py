from heapq import heappop, heappush
from itertools import count
from math import ceil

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
        age = count()
        queue, visited = [(0, next(age), 0, start)], {start}

        while queue:
            # @expand
            *_, moves, square = heappop(queue)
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
                if landing in visited:
                    continue
                # @add
                visited.add(landing)
                rest = estimate(landing, target)
                heappush(queue, (rest, next(age), moves + 1, landing))
        # @fail
        return -1
