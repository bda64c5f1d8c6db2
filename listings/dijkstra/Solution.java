import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};
    // @costs
    static final int[][] COSTS = {{2, 1, 5}};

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

    record Entry(int cost, int age, Square square) {}

    public int minKnightMoves(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @init
        Queue<Entry> queue = new PriorityQueue<>(Comparator.comparingInt(Entry::cost)
            .thenComparingInt(Entry::age));
        Map<Square, Integer> best = new HashMap<>(Map.of(start, 0));
        Set<Square> done = new HashSet<>();
        int age = 0;
        queue.add(new Entry(0, age++, start));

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
                queue.add(new Entry(newCost, age++, landing));
            }
        }
        // @fail
        return -1;
    }
}
