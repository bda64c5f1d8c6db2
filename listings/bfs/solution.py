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
        # @init
        queue, distance = deque([start]), {start: 0}

        while queue:
            # @expand
            square = queue.popleft()
            moves = distance[square]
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
                if landing in distance:
                    continue
                # @add
                distance[landing] = moves + 1
                queue.append(landing)
        # @fail
        return -1
