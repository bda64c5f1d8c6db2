## Faults of whole problems

parse-size-differs = { $text } 给出的大小是 { $piece }，与画出的棋盘不符。请检查是否缺行或缺列。
parse-ragged = { $text } 不像第一行那样有 { $count } 个格子。请让每行一样长。
parse-many-symbols = { $text } 是一张超过 { $count } 种符号的地图。请用 . 表示空格，# 表示障碍，S 表示起点，T 表示终点。
parse-fen = { $text } 中的 { $piece } 不是 FEN 中含 8 格的一行。请重新复制局面。
parse-fen-ranks = { $text } 是有 { $count } 行的 FEN，而国际象棋棋盘有 8 行。请重新复制局面。
parse-off-board = { $text } 中的 { $piece } 在 { $board } 的棋盘之外。请使用棋盘上的格子。
parse-off-board-from-1 = { $text } 中的 { $piece } 在 { $board } 的棋盘之外，这里的坐标从 0 开始。如果你的坐标从 1 开始，请加上 "1-based"。
parse-off-chessboard = { $text } 中的 { $piece } 在格名所指的 { $board } 棋盘之外。请先给出棋盘大小，或改用数字。
parse-needs-start = { $text } 没有给出起点，而当前的起点不是这个 { $board } 棋盘上的空格子。请补上起点，如 "from a1"。
parse-needs-target = { $text } 没有给出终点，而当前的终点不是这个 { $board } 棋盘上的空格子。请补上终点，如 "to b3"。
parse-many-readings = { $text } 有超过 { $count } 种读法。请只粘贴一道题，且只有一个起点。

## Questions

parse-ask-base = 这些坐标是从 0 还是从 1 开始的？
parse-ask-size = 大小是先写宽度，还是先写行数？
parse-ask-knight = 从哪个马出发？
parse-ask-diagonal = 这个范围是矩形还是对角线？
parse-ask-walls = 这道题没有列出障碍。要保留现有的障碍吗？
parse-ask-chessboard = 格名意味着 8×8 的棋盘，但当前的起点或终点不在其上。你要哪个棋盘？
parse-ask-board = 指的是哪个棋盘？
parse-ask-piece = 用哪种棋子走这张地图？

## What was understood

parse-board = { $size }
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
parse-with-piece = { $summary }，{ $piece }
parse-counted = 从 { $base } 开始数：{ $summary }

## The card

card-title = 你是这个意思吗？
card-question = 题目
card-next = 第 { $number } 题
card-use = 就用这个
card-space = 空格
card-floor = 空地
role-start = 起点
role-target = 终点
role-wall = 障碍
role-piece = 棋子
role-size = 大小
role-ignore = 忽略
