algorithm-formula = 公式
algorithm-formula-short = 公式
algorithm-formula-idea = 完全不用搜索
algorithm-formula-step = 每个步骤是公式的一行。
algorithm-formula-time = O(1)
algorithm-formula-space = O(1)
objection-formula = 这个公式只适用于无障碍的无限棋盘上的马：它依赖马的走法，也需要足够的空间。
formula-rule = 每一行都只会提高下界。
inspect-bound = 公式给它的下界是 { $bound }{ $exception ->
    [on] ，但它是例外之一。
   *[off] 。
}
formula-mirror = 由对称性，只需考虑两个距离：x = { $x }，y = { $y }，较大的在前。
formula-far = BFS 要扩展约 { $squares } 个格子，而公式只需要 x = { $x } 和 y = { $y }。
formula-axis = 每步沿一条轴最多前进 2，所以至少需要 ⌈{ $x } / 2⌉ = { $moves } 步。
formula-sum =
    { $raised ->
        [on] 每步使 x + y 最多增加 3，所以至少需要 ⌈{ $sum } / 3⌉ = { $third } 步，这个下界更高。
       *[off] 每步使 x + y 最多增加 3，所以至少需要 ⌈{ $sum } / 3⌉ = { $third } 步。下界仍为 { $moves }。
    }
formula-parity =
    每走一步都会换颜色，所以步数必须是{ $odd ->
        [on] 奇数
       *[off] 偶数
    }{ $raised ->
        [on] 。{ $before } 不是，所以加 1，得 { $moves }。
       *[off] ，{ $moves } 正是如此。
    }
formula-exception =
    { $raised ->
        [on] 这是 (1, 0) 和 (2, 2) 两个例外之一，这样的路径都会走过头。所以加 2，得 { $moves }。
       *[off] 只有 (1, 0) 和 (2, 2) 需要超过这个下界，所以仍为 { $moves }。
    }
formula-count = { $count } × { $jump }
formula-jumps =
    { $moves ->
        [0] 起点就是终点，所以答案是 0 步。
       *[other] { $moves } 步就够了：{ $jumps }。
    }
far-target = 这里太远，无法搜索，所以由公式作答：{ $answer }。{ $remark }
