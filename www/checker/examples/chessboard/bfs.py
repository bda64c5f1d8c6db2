from collections import deque

JUMPS = [(2, 1), (1, 2), (-1, 2), (-2, 1),
         (-2, -1), (-1, -2), (1, -2), (2, -1)]

def knight_moves(start, end):
    queue = deque([[tuple(start)]])
    visited = {tuple(start)}
    while queue:
        route = queue.popleft()
        a, b = route[-1]
        if (a, b) == tuple(end):
            return route
        for da, db in JUMPS:
            c, d = a + da, b + db
            if 0 <= c < 8 and 0 <= d < 8 and (c, d) not in visited:
                visited.add((c, d))
                queue.append(route + [(c, d)])
