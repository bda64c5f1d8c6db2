import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    static boolean allowed(int x, int y, int tx, int ty) {
        // @allowed
        return Math.min(x, y) >= -2 && Math.max(x, y) <= Math.max(tx, ty) + 4;
    }

    static int estimate(Square square, Square target) {
        // @apart
        int dx = Math.abs(target.x - square.x), dy = Math.abs(target.y - square.y);
        // @legs
        int longLeg = 2, shortLeg = 1;
        // @estimate
        int both = longLeg + shortLeg;
        int moves = Math.max((Math.max(dx, dy) + longLeg - 1) / longLeg, (dx + dy + both - 1) / both);
        return both % 2 == 1 ? moves + (moves + dx + dy) % 2 : moves;
    }

    record Entry(int rest, int age, int moves, Square square) {}

    public int minKnightMoves(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @init
        Queue<Entry> queue = new PriorityQueue<>(
            Comparator.comparingInt(Entry::rest).thenComparingInt(Entry::age));
        Set<Square> visited = new HashSet<>(Set.of(start));
        int age = 0;
        queue.add(new Entry(0, age++, 0, start));

        while (!queue.isEmpty()) {
            // @expand
            Entry best = queue.remove();
            Square square = best.square;
            int moves = best.moves;
            // @found
            if (square.equals(target)) return moves;
            // @try
            for (int[] jump : JUMPS) {
                int dx = jump[0], dy = jump[1];
                Square landing = new Square(square.x + dx, square.y + dy);
                // @outside
                if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                // @seen
                if (visited.contains(landing)) continue;
                // @add
                visited.add(landing);
                int rest = estimate(landing, target);
                queue.add(new Entry(rest, age++, moves + 1, landing));
            }
        }
        // @fail
        return -1;
    }
}
