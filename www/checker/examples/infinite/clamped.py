from collections import deque

JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]


def minKnightMoves(x, y):
    x, y = abs(x), abs(y)
    queue = deque([(0, 0, 0)])
    visited = {(0, 0)}
    while queue:
        a, b, moves = queue.popleft()
        if (a, b) == (x, y):
            return moves
        for da, db in JUMPS:
            c, d = a + da, b + db
            if min(c, d) >= 0 and (c, d) not in visited:
                visited.add((c, d))
                queue.append((c, d, moves + 1))
    return -1
