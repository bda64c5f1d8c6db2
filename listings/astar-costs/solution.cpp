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
// @costs
const map<Square, int> COSTS = {{{2, 1}, 5}};
// @least
const int LEAST_COST = 1;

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

using Entry = tuple<int, int, int, int, Square>; // total, rest, age, cost, square

class Solution {
public:
    int minKnightMoves(int x, int y) {
        // @ends
        Square start{0, 0}, target{abs(x), abs(y)};
        // @init
        priority_queue<Entry, vector<Entry>, greater<Entry>> queue;
        map<Square, int> best{{start, 0}};
        set<Square> done;
        int age = 0;
        queue.push({0, 0, age++, 0, start});

        while (!queue.empty()) {
            // @expand
            int cost = get<3>(queue.top());
            Square square = get<4>(queue.top());
            queue.pop();
            if (done.count(square)) continue; // a cheaper route replaced this entry
            done.insert(square);
            // @found
            if (square == target) return cost;
            // @try
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (done.count(landing)) continue;
                int newCost = cost + (COSTS.count(landing) ? COSTS.at(landing) : 1);
                if (best.count(landing) && best[landing] <= newCost) continue;
                // @add
                best[landing] = newCost;
                int rest = LEAST_COST * estimate(landing, target);
                queue.push({newCost + rest, rest, age++, newCost, landing});
            }
        }
        // @fail
        return -1;
    }
};
