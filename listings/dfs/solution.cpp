#include <algorithm>
#include <map>
using namespace std;

class Solution {
    // @table
    map<pair<int, int>, int> memo;

    int f(int a, int b) {
        // @mirror
        int x = max(abs(a), abs(b)), y = min(abs(a), abs(b));
        // @base
        if (x == 0 && y == 0) return 0;
        if (x == 1 && y == 0) return 3;
        if (x == 1 && y == 1) return 2;
        // @memo
        if (memo.count({x, y})) return memo[{x, y}];
        // @enter
        int first = f(x - 2, y - 1);
        int second = f(x - 1, y - 2);
        // @return
        int moves = 1 + min(first, second);
        // @store
        memo[{x, y}] = moves;
        // @return
        return moves;
    }

public:
    int minKnightMoves(int x, int y) {
        // @offset
        // @init
        return f(x, y);
    }
};
