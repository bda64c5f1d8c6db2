## What an option takes

parse-use-square = 请使用两个整数，如 "5, 5"，或国际象棋的格名，如 "e4"。
parse-use-blocked = 请列出最多 1,000,000 个格子，如 "2,1 1,2"。
parse-use-costs = 请列出格子及其 0 到 9,999 的整数代价，如 "2,1,5 3,1,5" 或 "c2:d4=5"。
parse-use-board = 请给出宽和高，如 "8x8"，总共 1 到 16,777,216 格，或使用 "infinite"。
parse-use-leaper = 请使用 0 到 100 之间且不都为 0 的两个步长，如 "1, 3"，或 knight、camel、zebra、giraffe、walker 之一。
parse-use-switch = 请使用 true 或 false。
parse-use-area = 请给出两个角，如 "-2,-2 6,6" 或 "a1 d4"。

## Faults

parse-line = 第 { $line } 行的 { $row }
parse-too-long = { $text } 超出了 { $count } 个字符的上限。{ $advice }
parse-unknown = 无法理解 { $text } 中的 { $piece }。{ $advice }
parse-sign = { $text } 中的 { $piece } 既可能是正负号，也可能是分隔符。{ $advice }
parse-not-whole = { $text } 中的 { $piece } 不是普通的整数。{ $advice }
parse-thousands = { $text } 似乎含有千位分隔符，而它也用来分隔 x 和 y。{ $advice }
parse-too-large = { $text } 中的 { $piece } 超出了 ±1,000,000,000 的上限。{ $advice }
parse-not-name = { $text } 中的 { $piece } 既不是数字，也不是格名。{ $advice }
parse-label-or-name = { $text } 中的 { $piece } 既可能是格子，也可能是后文的标签。请删掉它，或用 "to" 或逗号连接两者。
parse-dangling = { $text } 中的 { $piece } 后面缺少数值。{ $advice }
parse-twice = { $text } 中的 { $piece } 与前面给出的内容重复。请删掉其中一个。
parse-lone-number = { $text } 中的 { $piece } 是单独的一个数，而一个格子需要两个数。{ $advice }
parse-axis-twice = { $text } 在 { $piece } 中把同一个坐标给了两次。{ $advice }
parse-no-wall = { $text } 说明 { $piece } 不是障碍。请删除这一行。
parse-no-cost = { $text } 没有给出 { $piece } 的代价。{ $advice }
parse-no-value = { $text } 没有给出任何值。{ $advice }
parse-unlabelled = { $text } 中 { $piece } 的顺序不明确。请给每个数字加上标签，或在开头写上 "row, col" 这样的表头。
parse-not-pairs = { $text } 中的数字无法两两配对。请给每个格子加上括号。
parse-row = { $text } 不是由两个整数组成的一行。请给每个格子两个数字，或删掉这一行。
parse-many-squares =
    { $count ->
        [0] { $text } 没有给出格子。{ $advice }
       *[other] { $text } 给出了 { $count } 个格子。{ $advice }
    }
parse-which-end = { $text } 没有说明哪个格子是终点。请写成 "a1 to h8"。
parse-range = { $text } 中的 { $piece } 不是明确的范围。直线请写成 "d1-d8"，矩形请写成 "c3:e5"。
parse-diagonal = { $text } 中的 { $piece } 既可能是对角线，也可能是矩形。请列出对角线上的格子，或把矩形写成 "c3:e5"。
parse-too-many = { $text } 的障碍超出了 { $count } 个的上限。请减少障碍。
parse-not-switch = { $text } 既不是开，也不是关。{ $advice }

## Faults of values that are not text

parse-use-object = 请使用 { "{" } algorithm, to { "}" }。
parse-use-option = 请使用 algorithm、to、from、leaper、board、blocked、window、memo、estimate。
parse-not-object = { $value } 不是对象。{ $advice }
parse-not-option = { $value } 不是选项。{ $advice }
parse-not-boolean = { $value } 不是布尔值。{ $advice }
parse-not-list = { $value } 不是列表。{ $advice }
parse-not-pair = { $value } 不是一对整数。{ $advice }
parse-pair-too-large = { $value } 超出了 ±1,000,000,000 的上限。{ $advice }
parse-list-too-long = { $value } 超出了上限。{ $advice }
parse-no-target = 缺少终点。{ parse-use-square }
parse-start-twice = 起点给出了两次：{ $first } 和 { $second }。请只保留一个。
