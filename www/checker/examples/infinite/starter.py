class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        return math.ceil((abs(x) + abs(y)) / 3)
