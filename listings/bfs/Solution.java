import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    static boolean allowed(int x, int y, int tx, int ty) {
        // @allowed
        return Math.min(x, y) >= -2 && Math.max(x, y) <= Math.max(tx, ty) + 4;
    }

    public int minKnightMoves(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @init
        Queue<Square> queue = new ArrayDeque<>(List.of(start));
        Map<Square, Integer> distance = new HashMap<>(Map.of(start, 0));

        while (!queue.isEmpty()) {
            // @expand
            Square square = queue.remove();
            int moves = distance.get(square);
            // @found
            if (square.equals(target)) return moves;
            // @try
            for (int[] jump : JUMPS) {
                int dx = jump[0], dy = jump[1];
                Square landing = new Square(square.x + dx, square.y + dy);
                // @outside
                if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                // @seen
                if (distance.containsKey(landing)) continue;
                // @add
                distance.put(landing, moves + 1);
                queue.add(landing);
            }
        }
        // @fail
        return -1;
    }
}
