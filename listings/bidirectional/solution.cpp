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
        // @same
        if (start == target) return 0;
        // @init
        deque<Square> frontiers[2] = {{start}, {target}};
        map<Square, int> distances[2] = {{{start, 0}}, {{target, 0}}};

        while (!frontiers[0].empty() && !frontiers[1].empty()) {
            // @choose
            int side = frontiers[0].size() <= frontiers[1].size() ? 0 : 1;
            auto &ours = distances[side], &theirs = distances[1 - side];
            for (int left = frontiers[side].size(); left > 0; left--) {
                // @expand
                Square square = frontiers[side].front();
                frontiers[side].pop_front();
                int moves = ours[square];
                // @try
                for (auto [dx, dy] : JUMPS) {
                    Square landing{square.first + dx, square.second + dy};
                    // @outside
                    if (!allowed(landing.first, landing.second, target.first, target.second)) continue;
                    // @meet
                    if (theirs.count(landing)) return moves + 1 + theirs[landing];
                    // @seen
                    if (ours.count(landing)) continue;
                    // @add
                    ours[landing] = moves + 1;
                    frontiers[side].push_back(landing);
                }
            }
        }
        // @fail
        return -1;
    }
};
