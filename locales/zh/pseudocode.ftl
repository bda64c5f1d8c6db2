# Each follows listings/<id>/solution.txt label for label. Variables keep their names, which the
# values beside the running line use.

pseudocode-bfs =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; distance[start] ← 0

        当 queue 不为空时
            # @expand
            square ← 取出 queue 的队首
            moves ← distance[square]
            # @found
            如果 square = target，返回 moves
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 已有距离，跳过
                # @add
                distance[landing] ← moves + 1
                把 landing 加到 queue 的队尾
        # @fail
        返回“没有路径”

pseudocode-bfs-route =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 knightRoute(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; parent[start] ← 无

        当 queue 不为空时
            # @expand
            square ← 取出 queue 的队首
            # @found
            如果 square = target
                route ← [target]
                当 route 不以 start 开头时
                    把它第一个格子的 parent 放到最前面
                # @unfold
                如果 target 是 (x, y) 的镜像，把 route 翻转回来
                # @found
                返回 route
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 在 parent 中，跳过
                # @add
                parent[landing] ← square
                把 landing 加到 queue 的队尾
        # @fail
        返回“没有路径”

pseudocode-bidirectional =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @same
        如果 start = target，返回 0
        # @init
        forward ← 一侧，其 frontier 为 [start]，距离为 0
        backward ← 一侧，其 frontier 为 [target]，距离为 0

        当两个 frontier 都不为空时
            # @choose
            ours ← frontier 较小的一侧（相等时取 forward）
            theirs ← 另一侧
            ours.frontier 中现有几个格子，就重复几次
                # @expand
                square ← 取出 ours.frontier 的队首
                moves ← ours.distance[square]
                # @try
                对 JUMPS 中的每个 (dx, dy)
                    landing ← square + (dx, dy)
                    # @outside
                    如果不允许(landing, target)，跳过
                    # @meet
                    如果 theirs 含有 landing
                        返回 moves + 1 + theirs.distance[landing]
                    # @seen
                    如果 ours 含有 landing，跳过
                    # @add
                    ours.distance[landing] ← moves + 1
                    把 landing 加到 ours.frontier 的队尾
        # @fail
        返回“没有路径”

pseudocode-dfs =
    函数 f(x, y)
        # @mirror
        x, y ← max(abs(x), abs(y)), min(abs(x), abs(y))
        # @base
        如果 (x, y) 是 (0, 0)，返回 0
        如果 (x, y) 是 (1, 0)，返回 3
        如果 (x, y) 是 (1, 1)，返回 2
        # @memo
        如果 memo 含有 (x, y)，返回 memo[x, y]
        # @enter
        first ← f(x - 2, y - 1)
        second ← f(x - 1, y - 2)
        # @return
        moves ← 1 + min(first, second)
        # @store
        memo[x, y] ← moves
        # @return
        返回 moves

    函数 minKnightMoves(x, y)
        # @table
        memo ← 空表
        # @offset
        # @init
        返回 f(x, y)

pseudocode-greedy =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 estimate(square, target)
        # @apart
        dx, dy ← 两者在横向和纵向上的距离
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        如果 long + short 和 moves + dx + dy 都是奇数，moves 加 1
        返回 moves

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; length[start] ← 0

        当 queue 不为空时
            # @expand
            square ← 取出 estimate 最小的一个（其次取最早的）
            moves ← length[square]
            # @found
            如果 square = target，返回 moves
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 已有 length，跳过
                # @add
                length[landing] ← moves + 1
                把 landing 放入 queue
        # @fail
        返回“没有路径”

pseudocode-stack =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        stack ← [start]; visited ← [start]

        当 stack 不为空时
            # @expand
            square ← stack 的栈顶
            # @found
            如果 square = target，返回 stack 的大小 - 1
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 在 visited 中，跳过
                # @add
                把 landing 加入 visited
                把 landing 压入 stack，不再尝试其他走法
            # @pop
            如果没有压入任何格子，弹出 square
        # @fail
        返回“没有路径”

pseudocode-astar =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 estimate(square, target)
        # @apart
        dx, dy ← 两者在横向和纵向上的距离
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        如果 long + short 和 moves + dx + dy 都是奇数，moves 加 1
        返回 moves

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; distance[start] ← 0

        当 queue 不为空时
            # @expand
            square ← 取出 distance + estimate 最小的一个
                     （其次取 estimate 最小的，再其次取最早的）
            moves ← distance[square]
            # @found
            如果 square = target，返回 moves
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 已被取出过，跳过
                如果 landing 的距离 <= moves + 1，跳过
                # @add
                distance[landing] ← moves + 1
                把 landing 放入 queue
        # @fail
        返回“没有路径”

pseudocode-astar-costs =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)
    # @costs
    COSTS ← (2, 1): 5
    # @least
    LEAST_COST ← 1

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 estimate(square, target)
        # @apart
        dx, dy ← 两者在横向和纵向上的距离
        # @legs
        long, short ← 2, 1
        # @estimate
        moves ← max(⌈max(dx, dy) / long⌉, ⌈(dx + dy) / (long + short)⌉)
        如果 long + short 和 moves + dx + dy 都是奇数，moves 加 1
        返回 moves

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; best[start] ← 0

        当 queue 不为空时
            # @expand
            square ← 取出 best + LEAST_COST × estimate 最小的一个
                     （其次取 estimate 最小的，再其次取最早的）
            cost ← best[square]
            # @found
            如果 square = target，返回 cost
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 已被取出过，跳过
                newCost ← cost + COSTS[landing]，未列出则 + 1
                如果 best[landing] <= newCost，跳过
                # @add
                best[landing] ← newCost
                把 landing 放入 queue
        # @fail
        返回“没有路径”

pseudocode-dijkstra =
    # @jumps
    JUMPS ← (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)
    # @costs
    COSTS ← (2, 1): 5

    函数 允许((x, y), target (tx, ty))
        # @allowed
        返回 min(x, y) >= -2 且 max(x, y) <= max(tx, ty) + 4

    函数 minKnightMoves(x, y)
        # @ends
        start, target ← (0, 0), (abs(x), abs(y))
        # @init
        queue ← [start]; best[start] ← 0

        当 queue 不为空时
            # @expand
            square ← 取出 best 最小的一个
                     （其次取最早的）
            cost ← best[square]
            # @found
            如果 square = target，返回 cost
            # @try
            对 JUMPS 中的每个 (dx, dy)
                landing ← square + (dx, dy)
                # @outside
                如果不允许(landing, target)，跳过
                # @seen
                如果 landing 已被取出过，跳过
                newCost ← cost + COSTS[landing]，未列出则 + 1
                如果 best[landing] <= newCost，跳过
                # @add
                best[landing] ← newCost
                把 landing 放入 queue
        # @fail
        返回“没有路径”

pseudocode-formula =
    函数 minKnightMoves(x, y)
        # @offset
        # @mirror
        a, b ← max(abs(x), abs(y)), min(abs(x), abs(y))
        # @axis
        moves ← ⌈a / 2⌉
        # @sum
        moves ← max(moves, ⌈(a + b) / 3⌉)
        # @parity
        如果 moves + a + b 是奇数，moves 加 1
        # @exception
        如果 (a, b) 是 (1, 0) 或 (2, 2)，moves 加 2
        # @return
        返回 moves
