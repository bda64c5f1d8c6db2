### A move of the piece is 步 or 走法; a step of the search is 步骤.

piece = { $piece ->
    [knight] 马
    [camel] 骆驼
    [zebra] 斑马
    [giraffe] 长颈鹿
    [walker] 行者
   *[other] { $legs } 跳子
}

## The algorithms

algorithm-bfs = BFS
algorithm-bfs-short = BFS
algorithm-bfs-idea = 广度优先搜索，由近及远
algorithm-bfs-step = 每个步骤从队列中取出一个格子。
algorithm-bfs-time = O(d²)
algorithm-bfs-space = O(d²)

algorithm-bidirectional = 双向 BFS
algorithm-bidirectional-short = 双向
algorithm-bidirectional-idea = 从两端同时出发
algorithm-bidirectional-step = 每个步骤扩展一个格子。
algorithm-bidirectional-time = O(d²)
algorithm-bidirectional-space = O(d²)

algorithm-dfs = { $memo ->
   *[on] 记忆化 DFS
    [off] 无记忆化 DFS
}
algorithm-dfs-short = DFS
algorithm-dfs-idea = 从终点倒推
algorithm-dfs-step = 每个步骤是一次调用或返回。
algorithm-dfs-time = O(d²)；不用备忘录则为指数级
algorithm-dfs-space = O(d²)；不用备忘录则为 O(d)
objection-dfs-piece = 这个递推式只适用于无障碍的无限棋盘上的马：它的两种走法和基本情形对{ $piece }不成立。
objection-dfs-edges = 这个递推式只适用于无障碍的无限棋盘上的马：棋盘的边缘破坏了它所依赖的对称性。
objection-dfs-blocked = 这个递推式只适用于无障碍的无限棋盘上的马：障碍破坏了它所依赖的对称性。

algorithm-stack = 用栈的 DFS
algorithm-stack-short = 栈
algorithm-stack-idea = 最新的格子优先
algorithm-stack-step = 每个步骤是一次入栈或出栈。
algorithm-stack-time = O(n)
algorithm-stack-space = O(n)
algorithm-dijkstra = Dijkstra
algorithm-dijkstra-short = Dijkstra
algorithm-dijkstra-idea = 一致代价搜索，代价低者优先
algorithm-dijkstra-step = 每个步骤从优先队列中取出一个格子。
algorithm-dijkstra-time = O(n log n)
algorithm-dijkstra-space = O(n)

algorithm-greedy = 贪心搜索
algorithm-greedy-short = 贪心
algorithm-greedy-idea = 看起来最近的格子优先
algorithm-greedy-step = 每个步骤从优先队列中取出一个格子。
algorithm-greedy-time = 最坏 O(n log n)
algorithm-greedy-space = 最坏 O(n)

algorithm-astar = A*
algorithm-astar-short = A*
algorithm-astar-idea = 最有希望的格子优先
algorithm-astar-step = 每个步骤从优先队列中取出一个格子。
algorithm-astar-time = 最坏 O(n log n)
algorithm-astar-space = 最坏 O(n)

## Results

answer-moves = { $moves } 步
answer-longer = { answer-moves }；最少只需 { $fewest } 步
answer-none = 无法到达
overestimate = 到达了 { $target }，但估计值过高：它认为从 { $square } 还需 { $estimate }，实际只需 { $left }，所以 { $square } 一直在等待。
fold = 到 { $target } 和到 { $goal } 是同一个问题。代码求解的是后者，画面已翻转回来。
window-classic = 最短路径可能要退到起点后面，或越过终点。总有一条最多后退 { $behind } 格、最多越过 { $beyond } 格，所以窗口从 −{ $behind } 到终点较大的坐标 + { $beyond }。
window-margin = 最短路径可能要绕行。总有一条不超出包含起点、终点和障碍的矩形之外 { $margin } 格，这就是窗口。

no-route = 不存在路径：{ $why }。
why-stride = { $piece }每次移动 { $stride } 的倍数，而 { $target } 不在这样的网格上
why-colour = { $piece }从不改变所在格的颜色，而 { $target } 是另一种颜色
why-wide-colour = { $piece }只能到达位移的 x + y 是 { $multiple } 的倍数的格子，而 { $target } 不是
why-no-move = { $side ->
   *[start] 从起点 { $start } 出发的每种走法都会离开棋盘
    [target] 棋盘上没有哪个格子能一步到达终点 { $target }
}
why-walled-in = { $side ->
   *[start] 起点 { $start } 被障碍围住了
    [target] 终点 { $target } 被障碍围住了
}
why-apart = { $side ->
   *[start] 起点只与 { $squares } 个格子连通，其中没有 { $target }
    [target] 终点只与 { $squares } 个格子连通，其中没有 { $start }
}

## Step 0

begin-end = { $folded ->
    [on] ；由对称性，终点 { $target } 折叠为它的镜像 { $goal }。
   *[off] 。
}
begin-same = 起点就是终点，所以答案是 0 步。
begin-queue = 队列中只有起点 { $start }{ begin-end }
begin-priority = 优先队列中只有起点 { $start }{ begin-end }
begin-stack = 栈中只有起点 { $start }{ begin-end }
begin-sides = 一个边界从 { $start } 开始，另一个从 { $goal } 开始{ begin-end }
begin-recursion = { $shifted ->
    [on] 递归从 { $goal } 向内推进，处理的是相对于起点 { $start } 的位移{ begin-end }
   *[off] 递归从 { $goal } 开始，向内推进到 { $start }{ begin-end }
}

## Expanding a square

step-take = { $take }，并尝试它的各种走法。
step-expand = { $take }：{ $tally }。
step-expand-last = { $take }：{ $tally }；已没有格子可取，所以不存在路径。
take-level = 第 { $distance } 层开始，{ $square } 从队首出队
take-front = 从队首取出距离为 { $distance } 的 { $square }
take-best = 取出 { $square }，它的已走 { $distance } + 估计 { $estimate } = { $total } 最小
take-nearest = 取出 { $square }，它的估计值 { $estimate } 最小
take-tie = 两侧持平（{ $ours } 比 { $theirs }）时起点一侧先走，所以扩展 { $square }
take-smaller = { $side ->
   *[start] 起点一侧较小（{ $ours } 比 { $theirs }），所以扩展 { $square }
    [target] 终点一侧较小（{ $ours } 比 { $theirs }），所以扩展 { $square }
}
take-turn = { $side ->
   *[start] 扩展距起点 { $distance } 步的 { $square }
    [target] 扩展距终点 { $distance } 步的 { $square }
}

tally = { $count } 个{ $verdict }
tally-improved = { $landing } 从 { $known } 改进为 { $distance }
verdict-added = 加入
verdict-improved = 得到改进
verdict-no-shorter = 路径没有更短
verdict-taken = 已经取出
verdict-seen = 已经见过
verdict-outside = 在窗口外
verdict-off-board = 在棋盘外
verdict-blocked = 是障碍
verdict-meets = 与另一侧相遇

step-try-added = 从 { $square } 走 { $jump } 到达 { $landing }，这是新格子，所以以距离 { $distance } 加入。
step-try-improved = 从 { $square } 走 { $jump } 到达 { $landing }，它的距离改进为 { $distance }。
step-try-reached = 从 { $square } 走 { $jump } 到达 { $landing }，这是新格子，所以加入，成为这条路径的第 { $distance } 步。
step-try-shortened = 从 { $square } 走 { $jump } 到达 { $landing }，到它的路径缩短为 { $distance } 步。
step-try-no-shorter = 从 { $square } 走 { $jump } 到达 { $landing }，它已有不更长的路径，所以跳过。
step-try-skipped = 从 { $square } 走 { $jump } 到达 { $landing }，它{ $verdict }，所以跳过。
step-meet = 两侧在 { $landing } 相遇：{ $side ->
   *[start] 它经 { $square } 距起点 { $distance } 步，距终点 { $theirs } 步
    [target] 它经 { $square } 距终点 { $distance } 步，距起点 { $theirs } 步
}，所以路径长 { $distance } + { $theirs } = { answer-moves }。
step-arrive = { $folded ->
    [on] { $square } 出队，它是终点的镜像，所以{ $outcome }。
   *[off] { $square } 出队，它就是终点，所以{ $outcome }。
}
outcome-answer = 答案是 { answer-moves }
outcome-lucky = 这条路径长 { answer-moves }，恰好是最少的
outcome-longer = 这条路径长 { answer-longer }

## The search with a stack

step-top = { $square } 在栈顶，尝试它的各种走法。
step-push = { $landing } 入栈，它是 { $square } 能走到的第一个新格子。
step-push-last = { $folded ->
    [on] { $landing } 入栈，它是终点的镜像，所以{ $outcome }。
   *[off] { $landing } 入栈，它就是终点，所以{ $outcome }。
}
step-pop = { $square } 是死路：{ $tally }。它出栈，搜索后退。
step-pop-last = { $square } 是死路。它出栈后栈已空，所以不存在路径。

## The recursion

step-caller = { $mirrors ->
    [on] { $asked } 的镜像 { $square }
   *[off] { $square }
}
step-enter = { step-caller } 是新的子问题：它需要 { $first } 和 { $second }。
step-base = { $moves ->
    [0] { step-caller } 是基本情形：起点需要 0 步。
    [2] { step-caller } 是基本情形：与起点斜向相邻的格子需要 2 步。
   *[3] { step-caller } 是基本情形：紧挨起点的格子需要 3 步。
}
step-memo = { step-caller } 命中备忘录：直接返回 { $moves }，无需再算。
step-return = { $square } 返回 1 + min({ $first }, { $second }) = { $moves }，并记入备忘录。
step-return-forgotten = { $square } 返回 1 + min({ $first }, { $second }) = { $moves }；没有备忘录，这个结果随即被遗忘。
step-return-last = { $square } 返回 1 + min({ $first }, { $second }) = { $moves }，所以答案是 { answer-moves }。

## The data structures

list-queue = 队列
list-priority = 优先队列
list-route-stack = 栈
list-start = 起点一侧的边界
list-target = 终点一侧的边界
list-stack = 调用栈
list-memo = 备忘录
end-front = 队首
end-rear = 队尾
end-best = 最优
end-worst = 最差
end-bottom = 栈底
end-top = 栈顶
end-oldest = 最早
end-newest = 最新

rule-queue = 先进先出。小数字是格子的距离。
rule-sides = 边界较小的一侧先走，每次扩展完整的一层。
rule-priority = 总和最小的优先：已走的步数 + 剩余步数的估计。
rule-greedy = 估计值最小的优先，不管已经走了多远。
rule-depth-first = 后进先出。从栈底到栈顶就是目前的路径。
rule-stack = 每次调用都在栈上等待它的两个子调用返回。
rule-next-side = { $side ->
   *[start] 接下来轮到起点一侧：{ $why }。
    [target] 接下来轮到终点一侧：{ $why }。
}
side-whole-level = 每一轮要扩展完整的一层
side-tie = 两个边界各有 { $smaller } 个格子，持平时起点一侧先走
side-smaller = 它的边界较小，{ $smaller } 比 { $larger }

## One square

inspect-reached = { $side ->
   *[start] 距起点 { $moves } 步；{ $parent }。
    [target] 距终点 { $moves } 步；{ $parent }。
}
inspect-route = { $side ->
   *[start] 这个搜索从起点走 { answer-moves }到达它；{ $parent }。
    [target] 这个搜索从终点走 { answer-moves }到达它；{ $parent }。
}
inspect-parent = 它的父节点是 { $parent }
inspect-caller = 它的父调用是 { $parent }
inspect-no-parent = 它没有父节点
inspect-shorter = 有一条它没找到的路径只需 { $moves } 步。
inspect-never-expanded = 它从未被扩展。
inspect-off-board = 它在棋盘之外。
inspect-blocked = 它是障碍。
inspect-outside = 它在窗口之外。
inspect-unreached = 这个搜索从未到达它。
inspect-on-route = 它在路径上。
inspect-mirrored = 它按其镜像 { $image } 求解。
calls-are-offsets = f( ) 中的数是相对起点 { $start } 的偏移。
inspect-distance = 距起点 { $moves } 步。
inspect-found = 在步骤 { $step } 发现
inspect-expanded = 在步骤 { $step } 扩展
inspect-called = 在步骤 { $step } 调用
inspect-returned = 在步骤 { $step } 返回
