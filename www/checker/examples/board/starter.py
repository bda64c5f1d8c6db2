def min_steps(start, end, n):
    walk = abs(end[0] - start[0]) + abs(end[1] - start[1])
    return (walk + 2) // 3
