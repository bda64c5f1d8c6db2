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
    deque<Square> knightRoute(int x, int y) {
        // @ends
        Square start{0, 0}, target{abs(x), abs(y)};
        // @init
        deque<Square> queue{start};
        map<Square, Square> parent{{start, start}};

        while (!queue.empty()) {
            // @expand
            Square square = queue.front();
            queue.pop_front();
            // @found
            if (square == target) {
                deque<Square> route{target};
                while (route.front() != start) route.push_front(parent[route.front()]);
                // @unfold
                for (auto& [a, b] : route) { // the search may have gone to a mirror image
                    if (x != target.first) a = 2 * start.first - a;
                    if (y != target.second) b = 2 * start.second - b;
                }
                // @found
                return route;
            }
            // @try
            for (auto [dx, dy] : JUMPS) {
                Square landing{square.first + dx, square.second + dy};
                // @outside
                if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                // @seen
                if (parent.count(landing)) continue;
                // @add
                parent[landing] = square;
                queue.push_back(landing);
            }
        }
        // @fail
        return {};
    }
};
