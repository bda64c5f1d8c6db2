#include <algorithm>
using namespace std;

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // @offset
        // @mirror
        long long a = max(abs(x), abs(y)), b = min(abs(x), abs(y));
        // @axis
        long long moves = (a + 1) / 2;
        // @sum
        moves = max(moves, (a + b + 2) / 3);
        // @parity
        moves += (moves + a + b) % 2;
        // @exception
        if ((a == 1 && b == 0) || (a == 2 && b == 2)) moves += 2;
        // @return
        return moves;
    }
};
