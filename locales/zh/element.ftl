app = 马的走法
working = 计算中…
status-cursor = 光标位于 { $square }。
status-playing = 正在播放。
status-step = { $name }：{ $narration }

## The question

question =
    { $pieceId ->
        [walker] 从 { $start } 走到 { $target } 最少要几步？
       *[other] { $origin ->
            [said] { $piece }从 { $start } 到 { $target } 最少要走几步？
           *[unsaid] { $piece }到 { $target } 最少要走几步？
        }
    }
question-short =
    { $pieceId ->
        [walker] 走到 { $target } 最少几步
       *[other] { $piece }最少几步到 { $target }
    }
hint-piece =
    { $pieceId ->
        [knight] 马每步沿一个方向走两格，再横走一格。
        [walker] 行者每步向上、下、左或右走一格。
       *[other] { $piece }每步沿一个方向走 { $long } 格，再横走 { $short } 格。
    }
hint-target = 点击格子，或拖动圆环。
hint-inspect = 点击格子以查看它。
hint-start = 点击格子，把它设为起点。
hint-block = 点击或拖动以设置障碍，再点一次则清除。
hint-tap = 点小棋盘可放大，点格子可设为终点。
hint-enlarge = 点小棋盘可放大。

## The end of a race

verdict-answer = { $answer }。
verdict-cheapest = 最便宜的路径代价为 { $cost }。
verdict-dearer = { verdict-cheapest }{ $routes }。
verdict-paid = { $name } 花了 { $cost }
verdict-and = { $first } 和 { $last }
verdict-sure = { $name } 总是可行：{ $work }。
verdict-most = { $name } 需要 { $work }。
verdict-less =
    { $id ->
        [bidirectional] 从两端搜索
       *[other] { $names }{" "}
    }更省：{ $work } 格。
verdict-level = { $names } 不分胜负，各用了 { $work }。
verdict-lucky = { $names } 找到最优路径只是运气。
verdict-quickest =
    { $id ->
        [dfs] 递归
       *[other] { $name }
    }最快，但只适用于无障碍的无限棋盘。
verdict-open-board = { $name } 用了 { $work }，且只适用于无障碍的无限棋盘。
verdict-longer = 最少只需 { answer-moves }。{ $routes }。
verdict-took = { $name } 走了 { $moves } 步
work-squares = { $count } 个格子
work-calls = { $count } 次调用
work-steps = { $count } 个步骤

## Menus

menu-all = 菜单
menu-practise = 练习
menu-more = 更多
menu-key = 完整图例
change-problem = 修改题目
mode-predict = 预测下一步
mode-solve = 自己来走
mode-watch = 返回观看
stride-whole = 开头和结尾
stride-level = 层
stride-moment = 关键时刻
go-start = 跳到开头
go-end = 跳到结尾
previous-level = 上一层
next-level = 下一层
previous-moment = 上一个关键时刻
next-moment = 下一个关键时刻
zoom = 缩放
zoom-in = 放大
zoom-out = 缩小
zoom-fit = 显示整个搜索
full-screen = 全屏
click-inspects = 查看格子
compare = 比较各种搜索

## The clock

play = 播放
pause = 暂停
step = 步骤
step-back = 后退一步
step-forward = 前进一步
position = 步骤 { $step } / { $end }
position-short = { $step } / { $end }
speed = 速度
speed-auto = 自动速度
speed-rate = 每秒 { $rate }

## Panes

explain = 讲解
explain-name = 讲解 { $name }
not-applicable = { $name } 不适用于此题。
use-alternative = 改用{ $name }
close-details = 关闭详情
enlarge = 放大 { $name }
board = { $name } 的棋盘。按回车键显示光标，用方向键移动，再按回车键选中格子。
board-still = { $name } 的棋盘
board-keys = 按回车键选择格子
board-cursor-keys = 方向键移动 · 回车选中 · Esc 退出
poster-title = { $name }：{ $answer }
export-detached = toSVG：元素的颜色取自页面，请先把它放入页面。

## The key

key = 图例
key-numbers = 数字：{ $what }
key-numbers-of = { $what }（{ $names }）
numbers-moves = 步数
numbers-cost = 累计代价
numbers-estimate = 估计值
numbers-sum = 步数 + 估计值
numbers-cost-sum = 代价 + 估计值
numbers-least-cost = 最低代价
numbers-map = 距离图
numbers-full-moves = 数字是步数。
numbers-full-cost = Dijkstra 标出的是累计代价。
numbers-full-least-cost = 在搜索尚未到达的格子上，距离图标出的是从起点出发的最低代价。
numbers-full-estimate = 贪心搜索标出的是剩余步数的估计值。
numbers-full-sum = A* 用 2+3 表示已走 2 步、估计还要 3 步；格子太小时只写总和。
numbers-full-cost-sum = A* 用 2+3 表示累计代价 2、估计还要 3；格子太小时只写总和。
key-frontier = 等待中
key-open-call = 未返回
key-on-stack = 在栈中
key-now = 当前
key-done = 已完成
key-back-frontier = 终点一侧
key-back-done = 终点一侧已完成
key-meeting = 相遇
key-base-case = 基本情形
key-memo-hit = 命中备忘录
key-start = 起点
key-walker = { key-start }
key-target = 终点
key-path = 路径
key-longer = 较长的路径
key-parent = 指向父节点
key-added = 已加入
key-improved = 得到改进
key-skipped = 已跳过
key-overlooked = 一直在等待
key-window = 窗口
key-wall = 障碍
key-on-path = 在最短路径上
key-bound = 至少这么远
key-raised = 下界提高
key-distance = 由近到远
key-exception = 例外
key-full-bound = 公式目前给出的下界
key-full-raised = 本步骤提高了的下界
key-full-distance = 到起点的距离：黄色近，紫色远
key-full-exception = 公式下界的例外
key-full-frontier = 等待中：已发现，仍在队列里
key-full-open-call = 未返回的调用：正在等待两个结果
key-full-on-stack = 在栈中：目前路径的一部分
key-full-now = 当前：本步骤处理的格子
key-full-done = 已完成：这里已无事可做
key-full-back-frontier = 等待中，属于从终点出发的搜索
key-full-back-done = 已完成，属于从终点出发的搜索
key-full-meeting = 两个搜索相遇之处
key-full-base-case = 基本情形：答案直接给出
key-full-memo-hit = 命中备忘录：答案被再次使用
key-full-start = 棋子，找到路径之前停在起点
key-full-walker = { key-full-start }
key-full-target = 终点
key-full-path = 一条最短路径
key-full-longer = 比最短路径更长的路径
key-full-parent = 箭头指向发现它的那个格子
key-full-added = 发现新格子的走法
key-full-improved = 在这个步骤得到更好路径的等待格子
key-full-skipped = 被跳过的走法
key-full-overlooked = 在最优路径上，却因估计值过高而一直在等待
key-full-window = 窗口：搜索不会越出它
key-full-wall = 障碍
key-full-on-path = 位于某条最短路径上

## Details

tab-structure = 数据
tab-tree = 树
tab-moves = 走法
tab-code = 代码
tally-squares = 已扩展 { $expanded } 个，已存储 { $stored } 个，等待中 { $frontier } 个。
tally-calls = 已调用 { $expanded } 次，备忘录中有 { $stored } 项，{ $frontier } 次未返回。
list-size =
    { $count ->
        [0] 空
       *[other] 共 { $count } 项
    }
list-more = 还有 { $count } 项
list-fewer = 收起
list-left = 刚离开
list-new = 新
tree = 递归树
tree-picture = 递归树；下方的调用栈列出了未返回的调用
tree-open = ?
search-tree = 搜索树
search-tree-picture = 搜索树：每个格子挂在发现它的格子下面。画出了 { $count } 个格子，共 { $rows } 行。
tree-partial = ▲ 表示已折叠
tree-branches = 折叠了 { $count } 个分支
tree-levels-above = 上方还有 { $count } 层
tree-call = = { $value }
tree-folded = = { $value } …
tree-base = 基本 { $value }
tree-memo = 备忘 { $value }
tree-above = 上方还有 { $count } 次调用
tree-below = 下方的 { $count } 次调用未画出
moves = 尝试的走法
moves-none = 本步骤不尝试任何走法。
previous-move = 上一种走法
next-move = 下一种走法
language = 语言
pseudocode = 伪代码
pseudocode-return = 返回 { $value }
pseudocode-and = 且
pseudocode-true = 真
pseudocode-is-free = (x, y) 不在 BLOCKED 中
pseudocode-print = 输出 { $value }
code-deep = 这个递归可能超过 Python 的 1,000 层调用上限，所以复制的代码提高了该上限。
code-own-numbers = 代码中的格子写作 x, y，从 0 起。
variable-mirrored = 代码中 { $text }，棋盘上是 { $onBoard }
copy-code = 复制代码
select-returns = 返回
returns-moves = 返回步数
returns-route = 返回路径
copied = 已复制
copy-by-hand = 请手动复制的文本
inspector = 格子 { $square }
close-inspector = 关闭格子信息
route = 路径：
route-too-long = 路径太长，无法写出。
copy = 复制
show-route = 显示完整路径
copy-route = 复制 { $name } 的路径

## Comparing

cost = 各搜索的工作量
cost-run = 整个过程
cost-route = 路径
cost-expanded = 扩展
cost-stored = 存储
cost-time = 时间
cost-space = 空间
cost-not-applicable = 不适用
cost-note = d 是最少步数，n 是棋盘或窗口内的格子数。马在 d 步内能到达约 14·d² 个格子，而不是 8ᵈ 个。对递归而言，“扩展”指调用次数，“存储”指备忘录的项数。
switch-window = 窗口
switch-memo = 备忘录
switch-distances = 显示所有距离
switch-paths = 所有最短路径
paths-count = { $count } 条最短路径
close-compare = 关闭比较

## Changing the problem

box-to = 终点
box-from = 起点
box-board = 大小
box-leaper = 步长
box-blocked = 障碍
box-costs = 代价
select-board = 棋盘
select-leaper = 棋子
select-notation = 格子记法
select-estimate = 估计
estimate-bound = 下界
estimate-manhattan = 曼哈顿距离
estimate-zero = 零
estimate-bound-is = 假设每步都走到最远时还需的步数。从不偏高。
estimate-manhattan-is = 横向格数加纵向格数。除行者外，对其他棋子都可能偏高。
estimate-zero-is = 完全不估计，于是 A* 和 Dijkstra 的搜索一样。
notation-chess = a1
notation-xy = x, y，从 { $origin } 起
notation-rowcol = 行, 列，从 { $origin } 起
choice-infinite = 无限
choice-chess = 8×8
choice-knight = 马
choice-camel = 骆驼
choice-zebra = 斑马
choice-giraffe = 长颈鹿
choice-walker = 行者
choice-other = 其他…
many-blocked = { $count } 个格子，太多而无法列出
clear = 清除
tools = 点击格子的作用
tool-target = 设置终点
tool-start = 移动起点
tool-block = 设置障碍
preset = 例题
preset-own = 自定义
preset-classic = 经典题
preset-corner = 看似很近：a1 到 b2
preset-mirror = 一个障碍打破对称
preset-camel = 骆驼不换颜色
preset-centre = 3×3 的中心
preset-detour = 绕远路到隔壁：(3, 4)
preset-wall = 绕过一堵墙
preset-maze = 迷宫
preset-stack = 栈与队列
preset-lie = 会说谎的估计
close-editor = 关闭编辑器
undo = 撤销
dismiss = 知道了

## Options that cannot be read

option-fault = { $option }：{ $said }
option-unknown = 无法识别 { $value }。请使用 { $allowed } 之一。
option-empty =
    { $reader ->
        [person] 请至少保留一种搜索。
       *[program] { $value } 是空的。请从 { $allowed } 中选择。
    }
option-not-step = 不能使用 { $value }。请使用整数或 "end"。
option-not-speed = 不能使用 { $value }。请使用每秒的步骤数（最多 10,000,000）或 "auto"。
option-not-text = 不能使用 { $value }。请使用不超过 { $limit } 个字符的文本。
option-not-corners = { $value } 不是两个角。请使用两个格子，如 "-2,-2 6,6"。
option-not-range = { $value } 不是两个步骤。请给出起止步骤，如 "3-12" 或 "40-end"。
option-range-backward = { $value } 的结尾早于开头。请把较早的步骤写在前面。
