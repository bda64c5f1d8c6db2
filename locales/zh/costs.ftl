question-cost = 从 { $start } 到 { $target } 怎样走代价最低？
question-short-cost = 到 { $target } 的最低代价
objection-costs = 它只数步数，不能累加格子的代价。
costs-ignored = 当前的搜索不考虑代价。
add-search = 加入 { $name }

answer-cost = 代价 { $cost }
answer-dearer = 代价 { $cost }；最低只需 { $cheapest }
outcome-cheapest = 最低代价是 { $cost }
outcome-lucky-cost = 这条路径的代价是 { $cost }，恰好是最低的
outcome-dearer = 这条路径的{ answer-dearer }
step-meet-cost = 它的{ $answer }。

take-cheapest = 取出 { $square }，它的累计代价 { $distance } 最小
step-try-priced = 从 { $square } 走 { $jump } 到达 { $landing }，这是新格子，所以以代价 { $soFar } + { $entry } = { $distance } 加入。
step-try-cheaper = { $landing } 原本以代价 { $known } 等待。经过 { $square } 只需 { $soFar } + { $entry } = { $distance }，所以改用这条代价更低的路径。
step-try-no-cheaper = { $landing } 正以代价 { $known } 等待。经过 { $square } 需要 { $soFar } + { $entry } = { $distance }，并不更低，所以跳过。
verdict-no-cheaper = 代价没有更低
rule-cheapest = 累计代价最小的优先。相同时，先入队的优先。
rule-priority-cost = 总和最小的优先：累计代价 + 剩余代价的估计。

inspect-entry = 进入它的代价是 { $cost }。
inspect-least-cost = 到它的最低代价是 { $cost }。
inspect-cheapest = 到它的最低代价是 { $cost }；{ $parent }。
inspect-route-cost = 这个搜索以代价 { $cost } 到达它；{ $parent }。
inspect-cheaper = 有一条它没找到的路径，代价只有 { $cost }。

ask-cheapest = 其中哪个最先离开优先队列？每个格子标有累计代价。
ask-best-cost = 其中哪个最先离开优先队列？每个格子标有累计代价 + 估计值。总和相同时，估计值小的优先。
because-cheapest = { $front } 的累计代价最小，为 { $best }。
slip-dearer = 它的代价是 { $total }；优先队列先取最小的，即代价为 { $best } 的 { $front }。
slip-missed-cheaper = 你漏掉了 { $squares }：找到代价更低的路径时，等待中的格子会再次入队。
slip-no-cheaper = { $squares } 已有代价不更高的路径，所以跳过。
solve-progress-cost = 挑战搜索 · 已花代价 { $cost }
solve-prompt-cost = 用尽量低的代价把{ $piece }走到 { $target }。每进入一个格子都要付出它的代价。
solve-cheapest = 一条代价最低的路径：
review-cheapest = 你的路径代价是 { $cost }，没有更低的了。
review-dearer = 你的路径{ answer-dearer }。
review-route-cost = 路径是存在的，最低代价是 { $cheapest }。
review-wrong-claim-cost = 你说不存在路径，但有一条代价为 { $cheapest } 的路径。

error-cost = { $square } 的代价不能是 { $value }。请用 0 到 { $limit } 的整数。
error-costs-many = 最多只能给 { $limit } 个格子设置代价。
error-costs-infinite = { $reader ->
    [person] { $changed ->
        [board] 无限棋盘不能有代价。请先清除代价。
       *[other] 代价只能用于有限棋盘。请先设定棋盘大小。
    }
   *[program] 只能用于有限棋盘。请给 "board" 一个大小，如 "8x8"。
}
error-costs-list = { $value } 不是列表。{ $advice }
error-costs-entry = { $value } 不是带代价的格子。{ $advice }
error-costs-advice = 请用 [x, y, 代价] 的列表，如 [[2, 1, 5]]。
error-paths-costs = 只有在没有代价的棋盘上才统计最短路径。

key-mud = 进入的代价
key-full-mud = 泥地：角上的数字是进入的代价。普通格子的代价是 1
key-free = 进入无代价
key-full-free = 进入它没有代价
key-cheapest = 代价最低的路径
key-full-cheapest = 一条代价最低的路径
key-dearer = 代价更高的路径
key-full-dearer = 一条代价高于最低值的路径
key-least-cost = 代价由低到高
key-full-least-cost = 从起点出发的最低代价：黄色低，紫色高

tool-mud = 涂泥地
hint-mud = 点击或拖动以涂上泥地，再点一次则清除。
mud-cost = 泥地代价
error-mud-cost = 泥地的代价须是 0 到 { $limit } 之间的整数。
preset-mud = 穿过泥地，还是绕开
