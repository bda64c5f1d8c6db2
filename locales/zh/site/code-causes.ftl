code-cause-state = 如果最先调用 { $target }，结果是对的。可见有东西在两次调用之间被保留了下来，比如全局变量或默认参数。
code-cause-start = 只有马还没走就已经在终点时才会这样。
code-cause-above = 除起点外，每个答案都恰好大了 { $gap }。
code-cause-below = 除起点外，每个答案都恰好小了 { $gap }。
code-cause-negative = { $verdict ->
        [slow] 只有 x 或 y 为负时才太慢。
        [error] 只有 x 或 y 为负时才出错。
       *[wrong] 只有 x 或 y 为负时答案才不对。
    }棋盘是对称的，所以用 |x| 和 |y| 会得到相同的答案。
code-cause-quadrant = 到 { $target } 的每条最短路径都会离开这个象限。你的答案 { $moves } 是不离开象限时的最优解。
code-cause-base = { $reach ->
        [far] 在离起点较远处，你的每个答案都由两个更近的答案推出，和常见的递归一样。所以 { $square } 的错误值会向外扩散：请检查基本情形。
       *[near] 只有起点附近不对，那里正是递归的基本情形。请检查 { $square } 的值。
    }
code-waste = { $kind ->
        [called] 同样的工作被反复执行：仅 { $square } 就被调用了 { $count } 次。
       *[other] 同样的工作被反复执行：仅 { $square } 就出现了 { $count } 次。
    }
code-cause-nothing = 你的函数对任何用例都既没有返回答案，也没有打印答案。
code-cause-no-route = 只有无法到达终点时才会这样。那时队列会变空，答案应是 −1。
code-cause-backwards = 每条路径都是最短的，但方向是从终点到起点。请把它反转。
code-cause-short = 每条路径都少了最后一步：漏掉了终点本身。
code-cause-quadrant-or-base = 你的答案恰好是马不能离开象限时的答案，而到 { $target } 的每条最短路径都会离开象限。搜索需要留出余量；递归则需要在那里设一个基本情形。
code-cause-exception = 只有起点旁少数需要绕路的格子不对，比如 { $target }。公式或递归需要对它们作特殊处理。
code-cause-flat = 无论终点多远，答案都不超过 { $most }。每一步都计数了吗？
code-cause-gives-up = 凡是不对的地方，你的代码都没找到路径，而路径其实存在。
code-cause-off = 你的答案全都是马可以走出棋盘时的答案。请检查边界判断。
code-cause-edge = 你的答案全都是马不能落在某条最外侧的行或列上时的答案。请检查边界判断。
code-cause-origin = 你的答案全都是棋盘错开一格时的答案。你的代码是从 0 还是从 1 开始计数？
code-cause-swapped = 你的答案全都是棋盘宽和高互换后的答案。
code-cause-fixed-size = 无论给定的大小是多少，你的答案都是 8×8 棋盘上的答案。
code-cause-jump = 你的答案全都是马缺少走法 { $jump } 时的答案。马有八种走法。
code-cause-two-jumps = 你的答案全都是马缺少走法 { $jump } 和 { $other } 时的答案。马有八种走法。
code-cause-typo = 你的答案全都是把马的某种走法换成 { $jump } 后的答案。
code-cause-some-jump = 你的答案全都是马的走法有遗漏或写错时的答案。请检查是否有八种不同的走法。

code-rule-illegal = 你的代码从 { $square } 让 { $to } 入队，但这不是马的走法。
code-rule-off = 你的代码从 { $square } 继续搜索，而它在棋盘之外。
code-rule-order = 你的代码取出了 { $square }，而更早入队、步数更少的 { $older } 还在等待。BFS 应取最早的格子，而不是最新的。
code-rule-passes-over = 你的代码取出了 { $square }，而步数更少的 { $older } 还在等待，之后又绕远路才到达终点。如果队列按估计值排序，估计值绝不能偏高。
code-rule-jump = 你的代码从不使用走法 { $jump }。它从 { $square } 通向 { $to }，正在一条最短路径上。
code-rule-skip = 你的代码没有从 { $square } 让 { $to } 入队，而一条最短路径正经过那里。请检查跳过格子的条件。
code-rule-twice = 你的代码第二次取出 { $square }，并再次从它继续搜索。格子入队时就应标记为已访问。
code-rule-unnoticed = 你的代码取出了终点 { $square }，却没有给出答案。请检查判断终点的方式和返回值。
code-rule-no-stop = 你的代码取出了终点 { $square }，却继续搜索。请检查判断终点的方式。
code-rule-early = 你的代码在 { $square } 之后就放弃了，而队列中还有 { $count } 个格子。
code-rule-elsewhere = 你的代码停在了 { $square }，而它不是终点。请检查判断终点的方式。
code-rule-route = 你的搜索在正确的深度 { $moves } 到达了终点。错在还原路径的部分。
code-rule-count = 你的搜索在正确的深度 { $moves } 到达了终点。错在步数的计算。
code-rule-stuck = 你的队列从不前进：搜索没有超出起点的相邻格子。查看过的格子有没有被取出？
code-rule-dive = 你的代码还没走遍离起点一步的格子，就去了 { $square }。它先往深处走，所以到一个格子的第一条路径不一定最短。
code-rule-keys = 你的代码算过 { $other } 之后，没有计算就给出了 { $square } 的答案。两者连写都是“{ $key }”：请在备忘录的键中加上分隔符。
