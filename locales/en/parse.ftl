### Typed and pasted input.

## What an option takes. One of these is the $advice of each fault below.

parse-use-square = Use two whole numbers such as "5, 5", or a chess square such as "e4".
parse-use-blocked = Use a list of up to 1,000,000 squares, such as "2,1 1,2".
parse-use-costs = Use squares with whole costs from 0 to 9,999, such as "2,1,5 3,1,5" or "c2:d4=5".
parse-use-board = Use a width and a height such as "8x8", with 1 to 16,777,216 squares in all, or "infinite".
parse-use-leaper = Use two legs from 0 to 100, not both 0, such as "1, 3", or one of knight, camel, zebra, giraffe, walker.
parse-use-switch = Use true or false.
parse-use-area = Use two corners, such as "-2,-2 6,6" or "a1 d4".

## Faults. $text is the text in quotes or, in a text of several lines, parse-line.
## $piece is the part at fault, in quotes.

parse-line = { $row } on line { $line }
parse-too-long = { $text } is past the limit of { $count } characters. { $advice }
parse-unknown = { $text } has { $piece }, which was not understood. { $advice }
parse-sign = { $text } has a { $piece } that could be a sign or a separator. { $advice }
parse-not-whole = { $text } has { $piece }, which is not a plain whole number. { $advice }
parse-thousands = { $text } seems to have a thousands separator, which also separates x from y. { $advice }
parse-too-large = { $text } has { $piece }, which is past the limit of ±1,000,000,000. { $advice }
parse-not-name = { $text } has { $piece }, which is neither a number nor a chess square. { $advice }
parse-label-or-name = { $text } has { $piece }, which could be a square or a label for what follows. Remove it, or join the two with "to" or a comma.
parse-dangling = { $text } has { $piece } without the value that should follow it. { $advice }
parse-twice = { $text } has { $piece }, which says again what was already given. Remove one of the two.
parse-lone-number = { $text } has { $piece } alone, where a square needs two numbers. { $advice }
parse-axis-twice = { $text } gives the same coordinate twice, in { $piece }. { $advice }
parse-no-wall = { $text } says that { $piece } is not a wall. Remove the row.
parse-no-cost = { $text } gives { $piece } no cost. { $advice }
parse-no-value = { $text } gives no value. { $advice }
parse-unlabelled = { $text } has { $piece }, whose order is unclear. Label every number, or put a heading such as "row, col" first.
parse-not-pairs = { $text } has numbers that do not fall into pairs. Put each square in brackets.
parse-row = { $text } is not a row of two whole numbers. Give each square its two numbers, or remove the line.
parse-many-squares =
    { $count ->
        [0] { $text } names no square. { $advice }
        [one] { $text } names { $count } square. { $advice }
       *[other] { $text } names { $count } squares. { $advice }
    }
parse-which-end = { $text } does not say which square is the target. Write it as "a1 to h8".
parse-range = { $text } has { $piece }, which is not a clear range. Write a line as "d1-d8" and a rectangle as "c3:e5".
parse-diagonal = { $text } has { $piece }, which could be a diagonal or a rectangle. List the diagonal's squares, or write the rectangle as "c3:e5".
parse-too-many = { $text } blocks more than the limit of { $count } squares. Block fewer.
parse-not-switch = { $text } is neither on nor off. { $advice }

## Faults of values that are not text, which only programs give. $value is a picture of one.

parse-use-object = Use { "{" } algorithm, to { "}" }.
parse-use-option = Use algorithm, to, from, leaper, board, blocked, window, memo, estimate.
parse-not-object = { $value } is not an object. { $advice }
parse-not-option = { $value } is not an option. { $advice }
parse-not-boolean = { $value } is not a boolean. { $advice }
parse-not-list = { $value } is not a list. { $advice }
parse-not-pair = { $value } is not a pair of whole numbers. { $advice }
parse-pair-too-large = { $value } is past the limit of ±1,000,000,000. { $advice }
parse-list-too-long = { $value } is past the limit. { $advice }
parse-no-target = the target is missing. { parse-use-square }
parse-start-twice = the start is given twice, as { $first } and as { $second }. Use one of them.
