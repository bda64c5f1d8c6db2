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
        stack, visited = [start], {start}

        while stack:
            # @expand
            square = stack[-1]
            # @found
            if square == target:
                return len(stack) - 1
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
                stack.append(landing)
                break
            # @pop
            else:  # no move was new
                stack.pop()
        # @fail
        return -1
