class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        # @offset
        # @mirror
        a, b = max(abs(x), abs(y)), min(abs(x), abs(y))
        # @axis
        moves = (a + 1) // 2
        # @sum
        moves = max(moves, (a + b + 2) // 3)
        # @parity
        moves += (moves + a + b) % 2
        # @exception
        if (a, b) in ((1, 0), (2, 2)):
            moves += 2
        # @return
        return moves
