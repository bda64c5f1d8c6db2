#include <algorithm>
#include <deque>
#include <map>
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
        deque<Square> queue{start};
        map<Square, int> distance{{start, 0}};

        while (!queue.empty()) {
            // @expand
            Square square = queue.front();
            queue.pop_front();
            int moves = distance[square];
            // @found
            if (square == target) return moves;
            // @try
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (distance.count(landing)) continue;
                // @add
                distance[landing] = moves + 1;
                queue.push_back(landing);
            }
        }
        // @fail
        return -1;
    }
};
