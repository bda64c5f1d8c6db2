#include <algorithm>
#include <queue>
#include <set>
#include <tuple>
#include <vector>
using namespace std;
using Square = pair<int, int>;

// @jumps
const vector<Square> JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

bool allowed(int x, int y, int tx, int ty) {
    // @allowed
    return min(x, y) >= -2 && max(x, y) <= max(tx, ty) + 4;
}

int estimate(Square square, Square target) {
    // @apart
    int dx = abs(target.first - square.first), dy = abs(target.second - square.second);
    // @legs
    int longLeg = 2, shortLeg = 1;
    // @estimate
    int both = longLeg + shortLeg;
    int moves = max((max(dx, dy) + longLeg - 1) / longLeg, (dx + dy + both - 1) / both);
    return both % 2 == 1 ? moves + (moves + dx + dy) % 2 : moves;
}

using Entry = tuple<int, int, int, Square>; // rest, age, moves, square

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // @ends
        Square start{0, 0}, target{abs(x), abs(y)};
        // @init
        priority_queue<Entry, vector<Entry>, greater<Entry>> queue;
        set<Square> visited{start};
        int age = 0;
        queue.push({0, age++, 0, start});

        while (!queue.empty()) {
            // @expand
            int moves = get<2>(queue.top());
            Square square = get<3>(queue.top());
            queue.pop();
            // @found
            if (square == target) return moves;
            // @try
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (visited.count(landing)) continue;
                // @add
                visited.insert(landing);
                int rest = estimate(landing, target);
                queue.push({rest, age++, moves + 1, landing});
            }
        }
        // @fail
        return -1;
    }
};
