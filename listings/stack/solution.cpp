#include <algorithm>
#include <set>
#include <vector>
using namespace std;
using Square = pair<int, int>;

// @jumps
const vector<Square> JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

bool allowed(int x, int y, int tx, int ty) {
    // @allowed
    return min(x, y) >= -2 && max(x, y) <= max(tx, ty) + 4;
}

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // @ends
        Square start{0, 0}, target{abs(x), abs(y)};
        // @init
        vector<Square> stack{start};
        set<Square> visited{start};

        while (!stack.empty()) {
            // @expand
            Square square = stack.back();
            // @found
            if (square == target) return stack.size() - 1;
            // @try
            bool pushed = false;
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (visited.count(landing)) continue;
                // @add
                visited.insert(landing);
                stack.push_back(landing);
                pushed = true;
                break;
            }
            // @pop
            if (!pushed) stack.pop_back();
        }
        // @fail
        return -1;
    }
};
