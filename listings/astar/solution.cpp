#include <algorithm>
#include <map>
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

using Entry = tuple<int, int, int, int, Square>; // total, rest, age, moves, square

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // @ends
        Square start{0, 0}, target{abs(x), abs(y)};
        // @init
        priority_queue<Entry, vector<Entry>, greater<Entry>> queue;
        map<Square, int> distance{{start, 0}};
        set<Square> done;
        int age = 0;
        queue.push({0, 0, age++, 0, start});

        while (!queue.empty()) {
            // @expand
            int moves = get<3>(queue.top());
            Square square = get<4>(queue.top());
            queue.pop();
            if (done.count(square)) continue; // a shorter route replaced this entry
            done.insert(square);
            // @found
            if (square == target) return moves;
            // @try
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (done.count(landing)) continue;
                if (distance.count(landing) && distance[landing] <= moves + 1) continue;
                // @add
                distance[landing] = moves + 1;
                int rest = estimate(landing, target);
                queue.push({moves + 1 + rest, rest, age++, moves + 1, landing});
            }
        }
        // @fail
        return -1;
    }
};
