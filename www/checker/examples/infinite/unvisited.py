from collections import deque

JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]


def minKnightMoves(x, y):
    queue = deque([(0, 0, 0)])
    while queue:
        a, b, moves = queue.popleft()
        if (a, b) == (x, y):
            return moves
        for da, db in JUMPS:
            c, d = a + da, b + db
            queue.append((c, d, moves + 1))
    return -1
