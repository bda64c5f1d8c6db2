error-memory = 内存不足，无法进行这次搜索。请选择更近的终点。
error-crash = 搜索引擎意外中止，现已重新启动。详情见控制台。
error-webassembly = knight-moves 需要 WebAssembly，但它在这里无法启动。请在浏览器中启用它；如果页面设有 Content-Security-Policy，请在 script-src 中加入 'wasm-unsafe-eval'。
error-freed = 这次运行已被释放。请再次调用 search()。
error-step = { $value } 不是这次运行的步骤。请使用 0 到 { $last } 之间的整数。
error-unknown = 无法识别 { $value }。请使用 { $ids } 之一。

error-objection = { $reader ->
    [person] { $objection }
   *[program] "{ $id }" 不适用。{ $objection }
}

## The problem itself

error-coordinate = { $square } 超出了上限。坐标须在 ±{ $limit } 以内。
square-in-error = { $reader ->
    [person] { $name }
   *[program] { $square }
}

error-rowcol = "rowcol" 从最上面一行数起，因此需要有限的棋盘。
error-chess = "chess" 需要最多 { $limit } 列的有限棋盘。

error-leaper = { $reader ->
    [person] 没有步长为 { $legs } 的棋子。两个步长须在 0 到 100 之间，且不能都为 0。
   *[program] { $legs } 超出了范围。请使用 0 到 100 之间且不都为 0 的两个步长，如 "1, 3"，或 knight、camel、zebra、giraffe、walker 之一。
}

error-board-empty = { $reader ->
    [person] { $size } 的棋盘没有格子。请使用 8×8 这样的大小。
   *[program] { $size } 没有格子。请给出宽和高，如 "8x8"，总共 1 到 { $limit } 格，或使用 "infinite"。
}

error-board-large = { $reader ->
    [person] { $size } 的棋盘太大了。棋盘最多有 { $limit } 格，也可以是无限的。
   *[program] { $size } 超出了上限。请给出宽和高，如 "8x8"，总共 1 到 { $limit } 格，或使用 "infinite"。
}

error-blocked-many = { $reader ->
    [person] 障碍最多只能有 { $limit } 个。
   *[program] 列表长度超出了上限。请列出最多 { $limit } 个格子，如 "2,1 1,2"。
}

error-off-board = { $reader ->
    [person] { $changed ->
        [board] { $end ->
            [start] 起点 { $name } 会落在 { $size } 的棋盘之外。请先移动它，或选择更大的棋盘。
           *[target] 终点 { $name } 会落在 { $size } 的棋盘之外。请先移动它，或选择更大的棋盘。
        }
       *[other] { $name } 在 { $size } 的棋盘之外。请选择 { $firstName } 到 { $lastName } 之间的格子。
    }
   *[program] { $end ->
        [start] 起点
       *[target] 终点
    } { $square } 在 { $size } 的棋盘之外。请使用 (0, 0) 到 { $last } 之间的格子。
}

error-end-blocked = { $reader ->
    [person] { $changed ->
        [blocked] { $end ->
            [start] { $name } 是起点，不能设为障碍。
           *[target] { $name } 是终点，不能设为障碍。
        }
       *[other] { $end ->
            [start] { $name } 是障碍，不能作为起点。
           *[target] { $name } 是障碍，不能作为终点。
        }
    }
   *[program] { $end ->
        [start] 起点
       *[target] 终点
    } { $square } 是障碍。请使用空格子。
}

## Searches that would be too large

error-too-far = 到 { $target } 至少需要搜索 { $squares } 个格子的区域，超出了 { $limit } 的上限。{ $walls ->
    [on] { $window ->
       *[on] 请让终点和障碍更靠近起点。
        [off] 请让终点和障碍更靠近起点，或打开窗口。
    }
   *[off] { $window ->
       *[on] 请选择更靠近起点的终点。
        [off] 请选择更靠近起点的终点，或打开窗口。
    }
}

error-paths = { $reader ->
    [person] 只能统计不超过 { $most } 步的最短路径，而这条路径有 { $moves } 步。
   *[program] 统计 { $moves } 步的最短路径所需的搜索区域超过了 { $limit } 格的上限。对这种棋子，只能统计不超过 { $most } 步的路径。
}
error-paths-digits = 最短路径太多，无法统计：其数目超过 { $limit } 位。请选择更近的终点。

error-endless = { $reader ->
    [person] 没有窗口，这次搜索永远不会结束：{ $why }。
   *[program] 设为 false 会使搜索永不结束：{ $why }。请打开窗口。
}

error-bottomless = { $reader ->
    [person] 没有窗口，用栈的 DFS 会永远重复第一种走法，从不后退。
   *[program] 设为 false 会让 "stack" 在无限棋盘上永远重复第一种走法。请打开窗口，或使用有限棋盘。
}

error-calls = { $reader ->
    [person] 不用备忘录，到 { $target } 需要约 10^{ $power } 次调用，而上限是 { $limit }。请选择更近的终点，或保持备忘录打开。
   *[program] 设为 false 时，到 { $target } 需要约 10^{ $power } 次调用，超出了 { $limit } 的上限。请使用更近的终点，或打开备忘录。
}
error-link-cut = 这个链接被截断了，所以缺少迷宫。请索取完整的链接，或索取页面文件。
