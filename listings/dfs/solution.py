BASE = {(0, 0): 0, (1, 0): 3, (1, 1): 2}


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # @table
        memo = {}

        def f(x, y):
            # @mirror
            x, y = max(abs(x), abs(y)), min(abs(x), abs(y))
            # @base
            if (x, y) in BASE:
                return BASE[x, y]
            # @memo
            if (x, y) in memo:
                return memo[x, y]
            # @enter
            first = f(x - 2, y - 1)
            second = f(x - 1, y - 2)
            # @return
            moves = 1 + min(first, second)
            # @store
            memo[x, y] = moves
            # @return
            return moves

        # @offset
        # @init
        return f(x, y)
