import java.util.*;

class Solution {
    // @table
    final Map<List<Integer>, Integer> memo = new HashMap<>();

    int f(int a, int b) {
        // @mirror
        int x = Math.max(Math.abs(a), Math.abs(b)), y = Math.min(Math.abs(a), Math.abs(b));
        // @base
        if (x == 0 && y == 0) return 0;
        if (x == 1 && y == 0) return 3;
        if (x == 1 && y == 1) return 2;
        // @memo
        if (memo.containsKey(List.of(x, y))) return memo.get(List.of(x, y));
        // @enter
        int first = f(x - 2, y - 1);
        int second = f(x - 1, y - 2);
        // @return
        int moves = 1 + Math.min(first, second);
        // @store
        memo.put(List.of(x, y), moves);
        // @return
        return moves;
    }

    public int minKnightMoves(int x, int y) {
        // @offset
        // @init
        return f(x, y);
    }
}
