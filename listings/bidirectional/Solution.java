import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    static boolean allowed(int x, int y, int tx, int ty) {
        // @allowed
        return Math.min(x, y) >= -2 && Math.max(x, y) <= Math.max(tx, ty) + 4;
    }

    static class Side {
        final Queue<Square> frontier = new ArrayDeque<>();
        final Map<Square, Integer> distance = new HashMap<>();

        Side(Square end) {
            frontier.add(end);
            distance.put(end, 0);
        }
    }

    public int minKnightMoves(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @same
        if (start.equals(target)) return 0;
        // @init
        Side forward = new Side(start), backward = new Side(target);

        while (!forward.frontier.isEmpty() && !backward.frontier.isEmpty()) {
            // @choose
            Side ours = forward.frontier.size() <= backward.frontier.size() ? forward : backward;
            Side theirs = ours == forward ? backward : forward;
            for (int left = ours.frontier.size(); left > 0; left--) {
                // @expand
                Square square = ours.frontier.remove();
                int moves = ours.distance.get(square);
                // @try
                for (int[] jump : JUMPS) {
                    int dx = jump[0], dy = jump[1];
                    Square landing = new Square(square.x + dx, square.y + dy);
                    // @outside
                    if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                    // @meet
                    if (theirs.distance.containsKey(landing))
                        return moves + 1 + theirs.distance.get(landing);
                    // @seen
                    if (ours.distance.containsKey(landing)) continue;
                    // @add
                    ours.distance.put(landing, moves + 1);
                    ours.frontier.add(landing);
                }
            }
        }
        // @fail
        return -1;
    }
}
