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
        Deque<Square> stack = new ArrayDeque<>(List.of(start));
        Set<Square> visited = new HashSet<>(Set.of(start));

        while (!stack.isEmpty()) {
            // @expand
            Square square = stack.peek();
            // @found
            if (square.equals(target)) return stack.size() - 1;
            // @try
            boolean pushed = false;
            for (int[] jump : JUMPS) {
                int dx = jump[0], dy = jump[1];
                Square landing = new Square(square.x + dx, square.y + dy);
                // @outside
                if (!allowed(landing.x, landing.y, target.x, target.y)) continue;
                // @seen
                if (visited.contains(landing)) continue;
                // @add
                visited.add(landing);
                stack.push(landing);
                pushed = true;
                break;
            }
            // @pop
            if (!pushed) stack.pop();
        }
        // @fail
        return -1;
    }
}
