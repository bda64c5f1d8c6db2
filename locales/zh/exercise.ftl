## Which square is next?

ask-next = 下一个出队的是哪个格子？
ask-front = 下一个出队的是哪个格子？最早入队的来自 { $parent }，它的走法从 { $hour } 点钟方向起按{ $clockwise ->
    [on] 顺时针
   *[off] 逆时针
}排列。
ask-best = 其中哪个最先离开优先队列？每个格子标有已走步数 + 估计值。总和相同时，估计值小的优先。
ask-nearest = 其中哪个最先离开优先队列？每个格子标有剩余步数的估计值。
choice-estimate = ≈{ $estimate }
choice-sum = { $moves }+{ $estimate }
choice-estimated = { $square } · { $sum }
because-front = { $front } 等得最久，所以在队首。
because-lowest = { $front } 的总和最小，为 { $best }。
because-nearest = { $front } 的估计值最小，为 { $best }。
slip-farther = 它看起来更远；贪心搜索先取估计值最小的，即估计值为 { $best } 的 { $front }。
slip-higher = 它的总和是 { $total }；优先队列先取最小的，即总和为 { $best } 的 { $front }。
slip-tie = 它与 { $front } 总和相同；此时估计值小的优先。
slip-rear = 那个格子在队尾；队列先取队首，即 { $front }。
slip-behind = 那个格子入队较晚；队列先取队首，即 { $front }。
slip-has-left = 那个格子已经出队；下一个是 { $front }。
slip-not-waiting = 那个格子还没被发现；下一个是 { $front }。
choice-empty = 没有：队列是空的
slip-not-empty = 搜索开始时，起点就在队列中。

## A click on a square that is no choice

stray-not-offered = { $square } 不是框出的格子之一。
stray-has-left = { $square } 已经出队了。
stray-not-waiting = { $square } 不在队列中。
stray-not-a-move = 从 { $current } 一步到不了 { $square }。

## Which squares does it add?

ask-adds = { $square } 尝试它的各种走法。请选出它加入的所有格子。
because-adds = { $current } 加入了 { $count } 个格子。
slip-missed = 你漏掉了 { $squares }：不论朝哪个方向，每个新格子都会加入。
slip-missed-shorter = 你漏掉了 { $squares }：找到更短的路径时，格子会再次入队。
slip-no-shorter = { $squares } 已有不更长的路径，所以跳过。
slip-taken = { $squares } 已经出队，而每个格子只取出一次。
slip-itself = 棋子就在 { $squares }，没有哪种走法是原地不动的。
slip-seen = { $squares } 已经见过了；格子从入队起就算见过。
slip-barred = { $squares } { $verdict }，所以跳过。

## What does the top of the stack do?

ask-push = { $square } 在栈顶。它会让哪个格子入栈？它的走法从 { $hour } 点钟方向起按{ $clockwise ->
    [on] 顺时针
   *[off] 逆时针
}排列。
choice-pop = 没有：它出栈
because-push = { $square } 是它的各种走法中第一个新格子。
because-pop = { $square } 走不到任何新格子，所以出栈。
slip-later-move = { $squares } 是新格子，但排在前面的走法也能到达新格子。
slip-no-dead-end = 只有走不到任何新格子时，格子才出栈。

## Which side goes next, and how long is the route?

ask-side = 起点一侧的边界有 { $forward } 个格子，终点一侧有 { $backward } 个。{ $midway ->
   *[none] 接下来轮到哪一侧？持平时起点一侧先走。
    [start] 起点一侧的这一层还没扩展完。接下来轮到哪一侧？
    [target] 终点一侧的这一层还没扩展完。接下来轮到哪一侧？
}
choice-side = { $side ->
   *[start] 起点一侧
    [target] 终点一侧
}
because-side = { $side ->
   *[start] 轮到起点一侧：{ $why }。
    [target] 轮到终点一侧：{ $why }。
}

ask-total = { $side ->
   *[start] { $square } 距起点 { $ours } 步。它的下一步到达 { $landing }，那里距终点 { $theirs } 步。
    [target] { $square } 距终点 { $ours } 步。它的下一步到达 { $landing }，那里距起点 { $theirs } 步。
}整条路径有多少步？
because-total = 路径长 { $ours } + 1 + { $theirs } = { $total } 步。
slip-no-link = 这漏掉了连接两侧的那一步。
slip-squares = 这数的是格子；路径的步数比格子数少 1。
slip-one-side = 这只是路径在一侧的部分。
slip-twice = 每一步只算一次，不在这一侧就在那一侧。

## What kind of call is it, and what does it return?

ask-kind = 下一次调用是 { $square }。它是基本情形、命中备忘录，还是新的子问题？
choice-base = 基本情形
choice-memo = 命中备忘录
choice-new = 新的子问题
because-base = { $square } 是基本情形：立即返回 { $moves }。
because-memo = { $square } 之前返回过，所以备忘录给出 { $moves }。
because-new = { $square } 是新的子问题：它要再发起两次调用。
slip-not-base = 只有起点和与它相邻的格子是基本情形。
slip-memo-off = 备忘录已关闭。
slip-base-first = 基本情形最先检查，从不记入备忘录。
slip-not-returned = 备忘录只保存已经返回的调用。
slip-known = 只有答案未知时，调用才会继续递归。

ask-value = { $square } 发起的两次调用分别返回了 { $first } 和 { $second }。它返回什么？
because-value = 它返回 1 + min({ $first }, { $second }) = { $value }。
slip-no-move = 这忘了加上通向较小答案的那一步。
slip-larger = 这取了较大的答案；最短路径要取较小的。
slip-both = 这把两个答案加了起来，但马只走两条路径中的一条。
slip-two-moves = 一次调用和它的子调用只相差一步。

## The formula's bounds

ask-bound = 这里 x = { $x }，y = { $y }。{ $line ->
   *[axis] 每步沿一条轴最多前进 2。由此可知至少需要几步？
    [sum] 每步使 x + y 最多增加 3。现在最好的下界是多少？
    [parity] 每走一步都会换颜色。现在最好的下界是多少？
}
slip-too-low = 这么少的步数不可能够。
slip-too-high = 这超出了这一行所能证明的。

## The learner's own route

review-no-route = 对，不存在路径：{ $why }。
review-best = 你走了 { $played } 步，没有更短的路径了。
review-longer = 你走了 { $played } 步；最少只需 { $fewest } 步。
review-route = 路径是存在的，需要 { $fewest } 步。
review-wrong-claim = 你说不存在路径，但有一条 { $fewest } 步的路径。
review-slip = 第 { $number } 步，从 { $from } 到 { $to }，是最先绕远的一步。
