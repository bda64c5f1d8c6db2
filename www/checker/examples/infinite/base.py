from functools import cache


@cache
def f(x, y):
    if x + y == 0:
        return 0
    if x + y == 1:
        return 1
    if x + y == 2:
        return 2
    return 1 + min(f(abs(x - 2), abs(y - 1)), f(abs(x - 1), abs(y - 2)))


def minKnightMoves(x, y):
    return f(abs(x), abs(y))
