code-title = 你的代码 · knight-moves
code-heading = 你的代码能找到最少步数吗？
code-task = 请编写 minKnightMoves(x, y)：求马在无限棋盘上从 (0, 0) 走到 (x, y) 的最少步数。
code-more = 更多
code-to-searches = 各种搜索
code-to-lesson = 课程

## The editor

code-editor = 你的代码
code-check = 检查
code-check-keys = Ctrl + Enter 或 ⌘ + Enter
code-stop = 停止
code-language = 语言
code-recognised = 自动：{ $language }
code-language-python = Python
code-language-javascript = JavaScript
code-language-typescript = TypeScript
code-language-java = Java
code-language-cpp = C++
code-language-csharp = C#
code-language-rust = Rust
code-language-go = Go
code-language-ruby = Ruby
code-language-kotlin = Kotlin
code-language-swift = Swift
code-language-php = PHP
code-examples = 示例
code-example-own = 我自己的解法
code-example-starter = 初步猜想
code-solutions = 我们的解法
code-mistakes = 常见错误
code-example-late = 标记已访问太晚
code-example-unvisited = 没有已访问集合
code-example-clamped = 在零处截断
code-example-signs = 忘记正负号
code-example-base = 基本情形有误

## Before there is a verdict

code-invitation = 把你的 Python 或 JavaScript 解法原样粘贴进来，然后按“检查”。这里的每个格子都是一个要测试的终点。
code-privacy = 你的代码只在这个浏览器中运行，不会发送到任何地方。
code-fetching = 正在下载 Python…
code-starting = 正在启动 Python…
code-judging = 正在检查…
code-stopped = 已停止。
code-other-language = 这看起来是 { $language }。这里只能运行 Python 和 JavaScript。如果它是其中之一，请在编辑器下方选择。
code-needs-server = 以文件方式打开的页面无法加载 Python。请在本页所在的文件夹中运行“python3 -m http.server”，再打开 http://localhost:8000/code.html。JavaScript 在这里可以直接运行。
code-cannot-start = { $language ->
        [python] 无法启动 Python（{ $reason }）。请检查网络连接，再按一次“检查”。
       *[javascript] 浏览器无法启动运行代码的沙箱（{ $reason }）。
    }

## The verdict

code-verdict-right = 正确
code-verdict-wrong = { $count } 个终点答案错误
code-verdict-slow = 太慢
code-verdict-error = { $count ->
        [0] 未能运行
       *[other] { $count } 个终点运行出错
    }
code-all-right = 全部 { $count } 个答案都正确，最远到 (300, 0)。最慢的是 { $target }，用时 { $milliseconds } 毫秒。
code-over-budget = 前 { $count } 个终点共用时超过 { $seconds } 秒，所以其余的没有测试。
code-called = 受测的函数是 { $name }(x, y)。
code-outdated = 这次检查之后，代码已有改动。
code-no-function = { $language ->
        [python] 没有可调用的函数。请用“def minKnightMoves(x, y):”定义一个。
       *[javascript] 没有可调用的函数。请用“function minKnightMoves(x, y)”定义一个。
    }
code-syntax = 代码有语法错误。
code-load-error = 还没测试任何终点，函数之外的代码就出错了。
code-load-slow = { $limit ->
        [memory] 函数之外的代码耗尽了内存。
       *[time] 函数之外的代码运行 { $seconds } 秒后仍未结束。
    }如果它在尝试很远的终点，请删掉那几行再检查。
code-line = 第 { $line } 行
code-too-deep = 调用层数太深了。每条调用链都能到达基本情形吗？
code-reads-input = 这里没有可读取的输入。终点通过函数的两个参数传入。
code-missing-module = 需要“{ $name }”，但这里无法导入它。如果它是你自己的文件，请把它的内容粘贴到导入语句的位置。
code-output = 你的代码的输出
code-output-cut = 只显示前 { $count } 个字符。

## One target

code-at-right = 到 { $target } 需要 { $moves } 步，与你的代码一致。
code-at-wrong = 到 { $target } 需要 { $moves } 步，但你的代码返回 { $answer }。
code-at-slow = 你的代码在 { $seconds } 秒内没有算出 { $target } 的答案。
code-at-memory = 你的代码在计算 { $target } 时耗尽了内存。
code-at-error = 你的代码在计算 { $target } 时出错了。
code-untried = { $target } 尚未测试。

## Causes

code-cause-state = 如果最先调用 { $target }，结果是对的。可见有东西在两次调用之间被保留了下来，比如全局变量或默认参数。
code-cause-nothing = 你的函数对任何终点都没有返回值。打印答案不等于返回答案。
code-cause-start = 只有 (0, 0) 不对。在那里，马还没走就已经在终点了。
code-cause-above = 除起点外，每个答案都恰好大了 { $gap }。
code-cause-below = 除起点外，每个答案都恰好小了 { $gap }。
code-cause-jump = 从起点一步就能到 { $target }，你的代码却没有走这一步。马有八种走法。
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
code-cause-gives-up = 凡是不对的地方，你的代码都没找到路径。而在无限棋盘上，每个格子都能到达。
code-cause-odd = 马每走一步都会换颜色，所以到 { $target } 的步数一定是奇数。
code-cause-even = 马每走一步都会换颜色，所以到 { $target } 的步数一定是偶数。

## The board of results

code-near = 近处的终点
code-far = 远处的终点
code-key-right = 正确
code-key-wrong = 错误：先是你的，再是正确答案
code-key-slow = 太慢
code-key-error = 出错
code-key-route = 一条最短路径
code-pick = 任选一个终点，观看你的代码如何搜索。

## Watch it run

code-watch = 观看它搜索 { $target }
code-trace-tracing = 正在记录…
code-trace-stopped = 记录已停止。请选择一个终点重试。
code-trace-blank = 这次运行中没有发现格子的队列或递归，所以没有画面。要得到画面，请对代码处理的每个格子调用 visit(x, y)。
code-compare-taken = 你的代码从队列中取出 { $count } 个格子，我们的 BFS 取出 { $ours } 个。
code-compare-queued = 你的代码让 { $count } 个格子入队，我们的 BFS 从队列中取出 { $ours } 个。
code-compare-stored = 你的代码把 { $count } 个格子加入集合，我们的 BFS 从队列中取出 { $ours } 个。
code-compare-called = 你的代码调用了 { $count } 次，我们的 BFS 从队列中取出 { $work }。
code-compare-visited = 你的代码访问了 { $count } 个格子，我们的 BFS 从队列中取出 { $ours } 个。
code-cut-short = 记录到此为止，当时你的代码还没有结束。
code-repeats = { $different ->
        [1] 它们都是同一个格子。
       *[other] 其中只有 { $different } 个互不相同：你的棋盘上的数字表示该格子出现的次数。
    }
code-waste = { $kind ->
        [called] 同样的工作被反复执行：仅 { $square } 就被调用了 { $count } 次。
       *[other] 同样的工作被反复执行：仅 { $square } 就出现了 { $count } 次。
    }
code-turned = 你的代码求解的是 { $target } 的镜像 { $image }。画面已翻转回来，以便与我们的对照。
code-pane = 你的代码
code-pane-taken = 取出的格子
code-pane-queued = 入队的格子
code-pane-stored = 加入集合的格子
code-pane-called = 调用
code-pane-visited = 传给 visit() 的格子
code-pane-returned = 返回 { $answer }
code-pane-threw = 出错
code-pane-stopped = 已停止
