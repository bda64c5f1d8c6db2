from collections import deque

# @jumps
JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]


def allowed(x, y, tx, ty):
    # @allowed
    return min(x, y) >= -2 and max(x, y) <= max(tx, ty) + 4


class Solution:
    def knightRoute(self, x: int, y: int) -> list:
        # @ends
        start, target = (0, 0), (abs(x), abs(y))
        # @init
        queue, parent = deque([start]), {start: None}

        while queue:
            # @expand
            square = queue.popleft()
            # @found
            if square == target:
                route = [target]
                while route[-1] != start:
                    route.append(parent[route[-1]])
                # @unfold
                if x != target[0]:  # the search went to a mirror image
                    route = [(2 * start[0] - a, b) for a, b in route]
                if y != target[1]:
                    route = [(a, 2 * start[1] - b) for a, b in route]
                # @found
                return route[::-1]
            # @try
            for dx, dy in JUMPS:
                landing = (square[0] + dx, square[1] + dy)
                # @outside
                if not allowed(*landing, *target):
                    continue
                # @seen
                if landing in parent:
                    continue
                # @add
                parent[landing] = square
                queue.append(landing)
        # @fail
        return []
