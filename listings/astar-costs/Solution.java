import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    // @costs
    static final int[][] COSTS = {{2, 1, 5}};
    // @least
    static final int LEAST_COST = 1;

    static int costToEnter(Square square) {
        for (int[] entry : COSTS) {
            if (entry[0] == square.x && entry[1] == square.y) return entry[2];
        }
        return 1;
    }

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

    record Entry(int total, int rest, int age, int cost, Square square) {}

    public int minKnightMoves(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @init
        Queue<Entry> queue = new PriorityQueue<>(Comparator.comparingInt(Entry::total)
            .thenComparingInt(Entry::rest).thenComparingInt(Entry::age));
        Map<Square, Integer> best = new HashMap<>(Map.of(start, 0));
        Set<Square> done = new HashSet<>();
        int age = 0;
        queue.add(new Entry(0, 0, age++, 0, start));

        while (!queue.isEmpty()) {
            // @expand
            Entry first = queue.remove();
            Square square = first.square;
            int cost = first.cost;
            if (!done.add(square)) continue; // a cheaper route replaced this entry
            // @found
            if (square.equals(target)) return cost;
            // @try
            for (int[] jump : JUMPS) {
                int dx = jump[0], dy = jump[1];
                Square landing = new Square(square.x + dx, square.y + dy);
                // @outside
                if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                // @seen
                if (done.contains(landing)) continue;
                int newCost = cost + costToEnter(landing);
                if (best.getOrDefault(landing, Integer.MAX_VALUE) <= newCost) continue;
                // @add
                best.put(landing, newCost);
                int rest = LEAST_COST * estimate(landing, target);
                queue.add(new Entry(newCost + rest, rest, age++, newCost, landing));
            }
        }
        // @fail
        return -1;
    }
}
