from collections import deque

JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

def min_steps(start, end, n):
    queue = deque([(*start, 0)])
    visited = {tuple(start)}
    while queue:
        a, b, moves = queue.popleft()
        if (a, b) == tuple(end):
            return moves
        for da, db in JUMPS:
            c, d = a + da, b + db
            if 1 <= c <= n and 1 <= d <= n and (c, d) not in visited:
                visited.add((c, d))
                queue.append((c, d, moves + 1))
    return -1
