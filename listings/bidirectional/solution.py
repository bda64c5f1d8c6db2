from collections import deque

# @jumps
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def allowed(x, y, tx, ty):
    # @allowed
    return min(x, y) >= -2 and max(x, y) <= max(tx, ty) + 4


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # @ends
        start, target = (0, 0), (abs(x), abs(y))
        # @same
        if start == target:
            return 0
        # @init
        frontiers = [deque([start]), deque([target])]
        distances = [{start: 0}, {target: 0}]

        while frontiers[0] and frontiers[1]:
            # @choose
            side = 0 if len(frontiers[0]) <= len(frontiers[1]) else 1
            ours, theirs = distances[side], distances[1 - side]
            for _ in range(len(frontiers[side])):
                # @expand
                square = frontiers[side].popleft()
                moves = ours[square]
                # @try
                for dx, dy in JUMPS:
                    landing = (square[0] + dx, square[1] + dy)
                    # @outside
                    if not allowed(*landing, *target):
                        continue
                    # @meet
                    if landing in theirs:
                        return moves + 1 + theirs[landing]
                    # @seen
                    if landing in ours:
                        continue
                    # @add
                    ours[landing] = moves + 1
                    frontiers[side].append(landing)
        # @fail
        return -1
