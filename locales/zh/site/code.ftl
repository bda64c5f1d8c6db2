code-title = 你的代码 · knight-moves
code-heading = 你的代码能找到最少步数吗？
code-task-auto = 请粘贴一个求马的最少步数的函数：无限棋盘、国际象棋棋盘或任意大小的棋盘都可以。
code-task-infinite = 请编写 minKnightMoves(x, y)：求马在无限棋盘上从 (0, 0) 走到 (x, y) 的最少步数。
code-task-chessboard = 请编写 knightMoves(start, end)：求马在国际象棋棋盘上两格之间的最短路径或其步数。
code-task-board = 请编写 minSteps(start, end, n)：求马在 n×n 棋盘上两格之间的最少步数，无法到达时返回 −1。
code-bad-setting = 网址中的“{ $name }”无法识别。可选的值有：{ $values }。

## The editor

code-editor = 你的代码
code-check = 检查
code-check-keys = Ctrl + Enter 或 ⌘ + Enter
code-stop = 停止
code-indent = Ctrl + ] 增加缩进，Ctrl + [ 减少缩进（Mac 上用 ⌘）
code-tasks = 题目
code-task-name-auto = 任意题目
code-task-name-infinite = 无限棋盘
code-task-name-chessboard = 国际象棋棋盘
code-task-name-board = 任意大小的棋盘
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
code-language-other = 其他语言
code-examples = 示例
code-example-own = 我自己的解法
code-draft-earlier = 较早的：{ $name }，{ $lines } 行
code-draft-delete = 删除
code-draft-delete-title = 删除这份草稿
code-draft-restore = 撤销
code-unsaved = 这个浏览器没有保存你的代码：它的存储已满或已被禁用。
code-download = 另存为文件
code-draft-edited = { $name }（已修改）
code-example-starter = 初步猜想
code-solutions = 我们的解法
code-mistakes = 常见错误
code-example-late = 标记已访问太晚
code-example-unvisited = 没有已访问集合
code-example-clamped = 在零处截断
code-example-signs = 忘记正负号
code-example-base = 基本情形有误

## Before there is a verdict

code-invitation = 把你的解法原样粘贴进来，然后按“检查”。Python、JavaScript 和 TypeScript 可以在这里运行；其他语言会得到一个测试程序。下面的每个格子都是一个要测试的终点。
code-privacy = 你的代码只在这个浏览器中运行，不会发送到任何地方。
code-fetching = 正在下载 Python…
code-starting = 正在启动 Python…
code-judging = 正在检查…
code-stopped = 已停止。
code-needs-server = 以文件方式打开的页面无法加载 Python。请在本页所在的文件夹中运行“python3 -m http.server”，再打开 http://localhost:8000/code.html。JavaScript 在这里可以直接运行。
code-cannot-start = { $language ->
        [python] 无法启动 Python（{ $reason }）。请检查网络连接，再按一次“检查”。
       *[javascript] 浏览器无法启动运行代码的沙箱（{ $reason }）。
    }
code-stalled = Python 的下载停住了。请检查网络连接。
code-forbidden = 本站的 Content-Security-Policy 不允许运行你的代码。网站管理员需要允许：{ $directive }
code-retry = 重试

## The verdict

code-verdict-right = 正确
code-count-targets = { $count } 个终点
code-count-cases = { $count } 个用例
code-verdict-wrong = { $failures }答案错误
code-verdict-slow = 太慢
code-verdict-error = { $count ->
        [0] 未能运行
       *[other] { $failures }运行出错
    }
code-verdict-unfinished = 未完成
code-all-right = 测试过的 { $count } 个答案全部正确。
code-slowest = 最慢的是 { $target }，用时 { $milliseconds } 毫秒。
code-over-budget = 前 { $count } 个用例共用时超过 { $seconds } 秒，所以其余的没有测试。
code-verdict-unjudged = 未评判
code-no-task = 试过的调用都没有给出合理的答案，所以不能说这段代码有错。它可能解决的是别的任务。如果不是，请改正调用它的那一行。
code-tried = 下面是其中一次尝试的结果。
code-other-task = 这段代码解决的不是这里布置的任务。
code-takes-grid = 这段代码接收一个网格或障碍列表。这里的任务都用空棋盘，只给出格子和棋盘大小。
code-only-input = 这个程序从标准输入或命令行读取格子，没有接收格子的函数。请把搜索放进一个函数，例如 knightMoves(start, end)。
code-other-board = 这个程序使用的棋盘不是 8×8，而棋盘大小又不是调用的参数。请改成 8，或把大小传给函数。如果棋盘是无限的，请在下面这一行把 sx, sy 改成 0, 0。
code-global-input = 这个程序从标准输入读取“{ $name }”，但这里没有输入。请把它作为参数传给函数。
code-no-answer = 这次调用返回 { $answer }，它既不是步数也不是路径。请修改下面这一行，让它返回或打印其中之一。
code-no-call = 没有找到接收目标格或起止两格的函数。如果有，请在下面这一行写出对它的调用。
code-namespace = TypeScript 的 namespace 无法在这里运行。请把代码移出来再检查。
code-bad-line = 调用代码的那一行必须使用用例的名称，如 knightMoves([sx, sy], [x, y])，并且要符合任务。清空它即可重新查找调用。
code-printed = 这是它作为答案打印出来的内容。
code-call = 调用方式
code-call-help = sx、sy：起点。x、y：目标。n，或 width 和 height：棋盘。“a1”这种写法用 startName 和 targetName；0 到 63 用 startIndex 和 targetIndex。
code-origin = 第一行和第一列
code-origin-from = 从 { $origin } 起
code-origin-either = 从 0 或 1 起
code-result = knight-moves，你的代码。{ $task }：试过的 { $count } 个用例全部正确。
code-outdated = 这次检查之后，代码已有改动。
code-no-function = { $language ->
        [python] 没有可调用的函数。请用“def minKnightMoves(x, y):”定义一个。
       *[javascript] 没有可调用的函数。请用“function minKnightMoves(x, y)”定义一个。
    }
code-syntax = 代码有语法错误。
code-load-error = 还没评判任何用例，代码就出错了。
code-load-slow = { $limit ->
        [memory] 函数之外的代码耗尽了内存。
       *[time] 函数之外的代码运行 { $seconds } 秒后仍未结束。
    }
code-line = 第 { $line } 行
code-too-deep = 调用层数太深了。每条调用链都能到达基本情形吗？
code-reads-input = 这里没有可读取的输入。每个用例都通过函数的参数传入。
code-missing-module = 需要“{ $name }”，但这里无法导入它。如果它是你自己的文件，请把它的内容粘贴到导入语句的位置。
code-output = 你的代码的输出
code-output-cut = 只显示前 { $count } 个字符。

## One target

code-at-right = { $fact }，与你的代码一致。
code-case = { $from } 到 { $to }
code-case-sized = { $size } 棋盘上 { $from } 到 { $to }
code-takes = { $target } 需要 { $moves } 步
code-has-no-route = { $target } 没有路径
code-at-wrong = { $fact }，但你的代码{ $gave }。
code-at-bad-route = { $fact }，步数与你的代码一致，但它给出的路径有误。
code-gave-value = 返回 { $answer }
code-gave-count = 给出 { $moves }
code-gave-route = 给出一条 { $moves } 步的路径
code-gave-nothing = 没有给出答案
code-at-slow = { $seconds ->
        [0] 你的代码没能按时算出 { $target } 的答案。
       *[other] 你的代码在 { $seconds } 秒内没有算出 { $target } 的答案。
    }
code-at-memory = 你的代码在计算 { $target } 时耗尽了内存。
code-at-error = 你的代码在计算 { $target } 时出错了。
code-untried = { $target } 尚未测试。
code-flaw-backwards = 你的路径是反的，从终点开始。
code-flaw-start = 你的路径从 { $square } 开始，而它不是起点。
code-flaw-illegal = 第 { $move } 步从 { $before } 到 { $square }，不是马的走法。
code-flaw-off = 第 { $move } 步落在 { $square }，在棋盘之外。
code-flaw-wasted = 走到 { $square } 的第 { $move } 步是第一步弯路。
code-flaw-end = 你的路径在 { $square } 结束，而它不是终点。
code-route-yours = 你的：{ $moves }
code-route-shortest = 最短：{ $moves }

## The board of results

code-near = 近处的终点
code-far = 远处的终点
code-maps = 棋盘和起点
code-map-from = { $size }，从 { $from } 出发
code-key-right = 正确
code-key-wrong = 错误：先是你的，再是正确答案
code-key-slow = 太慢
code-key-error = 出错
code-key-route = 一条最短路径
code-pick = 任选一个终点，观看搜索过程。

## Watch it run

code-watch = { $from ->
        [given] 观看它搜索：{ $target }
       *[origin] 观看它搜索 { $target }
    }
code-violation = 暂停在第 { $step } 步，错误出在这里。
code-trace-tracing = 正在记录…
code-trace-stopped = 记录已停止。请选择一个终点重试。
code-trace-blank = 这次运行中没有观察到加入或取出格子，也没有递归调用，所以没有画面。要得到画面，请对代码处理的每个格子调用 visit(x, y)。
code-trace-unread = 你的代码有队列、列表或递归，但其中的值无法读作搜索的格子。要得到画面，请对代码处理的每个格子调用 visit(x, y)。
code-trace-no-visits = 要得到画面，请为代码取出的每个格子打印一行“visit x y”。测试程序的注释说明了做法。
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
code-turned = 你的代码求解的是 { $target } 的镜像 { $image }。画面已翻转回来，以便与我们的对照。
code-pane = 你的代码
code-pane-taken = 取出的格子
code-pane-queued = 入队的格子
code-pane-stored = 加入集合的格子
code-pane-called = 调用
code-pane-visited = 传给 visit() 的格子
code-pane-returned = 返回 { $answer }
code-pane-moves = { $moves } 步
code-pane-no-route = 没有路径
code-pane-threw = 出错
code-pane-stopped = 已停止
