import java.util.*;

class Solution {
    record Square(int x, int y) {}

    // @jumps
    static final int[][] JUMPS = {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}};

    static boolean allowed(int x, int y, int tx, int ty) {
        // @allowed
        return Math.min(x, y) >= -2 && Math.max(x, y) <= Math.max(tx, ty) + 4;
    }

    public List<Square> knightRoute(int x, int y) {
        // @ends
        Square start = new Square(0, 0), target = new Square(Math.abs(x), Math.abs(y));
        // @init
        Queue<Square> queue = new ArrayDeque<>(List.of(start));
        Map<Square, Square> parent = new HashMap<>(Map.of(start, start));

        while (!queue.isEmpty()) {
            // @expand
            Square square = queue.remove();
            // @found
            if (square.equals(target)) {
                LinkedList<Square> route = new LinkedList<>(List.of(target));
                while (!route.getFirst().equals(start)) route.addFirst(parent.get(route.getFirst()));
                // @unfold
                // The search may have gone to a mirror image.
                if (x != target.x) route.replaceAll(s -> new Square(2 * start.x - s.x, s.y));
                if (y != target.y) route.replaceAll(s -> new Square(s.x, 2 * start.y - s.y));
                // @found
                return route;
            }
            // @try
            for (int[] jump : JUMPS) {
                int dx = jump[0], dy = jump[1];
                Square landing = new Square(square.x + dx, square.y + dy);
                // @outside
                if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                // @seen
                if (parent.containsKey(landing)) continue;
                // @add
                parent.put(landing, square);
                queue.add(landing);
            }
        }
        // @fail
        return List.of();
    }
}
