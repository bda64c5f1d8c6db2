## Faults of whole problems

parse-map-large = 这张地图超过了 { $count } 个格子的上限。请使用不超过 1,000 × 1,000 的地图。
parse-left-out = 有 { $count } 处无法读取，已略去，如 { $piece }。
parse-short-row = { $text } 比其他行短，已用空地补齐。
parse-off-board = { $text } 中的 { $piece } 在 { $board } 的棋盘之外。请使用棋盘上的格子。

## Questions

## What was understood

parse-board-infinite = 无限棋盘
parse-summary =
    { $dropped ->
        [0]
            { $blocked ->
                [0] { $board }，从 { $from } 到 { $to }
               *[other] { $board }，从 { $from } 到 { $to }，{ $blocked } 个障碍
            }
       *[other] { $board }，从 { $from } 到 { $to }，{ $blocked } 个障碍（另有 { $dropped } 个已放不下）
    }
parse-with-costs = { $summary }，代价从 { $least } 到 { $most }
parse-with-piece = { $summary }，{ $piece }
parse-counted = 从 { $base } 开始数：{ $summary }

## The card

card-title = 你是这个意思吗？
card-question = 题目
card-next = 第 { $number } 题
card-use = 就用这个
card-space = 空格
card-floor = 空地
card-all = 全部
card-unlisted = 另有 { $count } 个
card-cost = 代价
card-board = 棋盘
card-leaper = 棋子
card-other = 其他
card-other-board = 其他大小
card-other-leaper = 其他棋子
card-order = 两个数的顺序
card-origin = 起始数字
card-xy = x, y
card-rowcol = 行, 列
card-from = 从 { $origin } 起
card-fill = 范围
card-rectangle = 矩形
card-diagonal = 对角线
card-filled = 填满
card-corners = 仅两端
card-keep = 保留棋盘上现有的内容
card-costs = 把数字读作代价
role-start = 起点
role-target = 终点
role-wall = 障碍
role-ignore = 忽略
