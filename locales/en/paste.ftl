### Whole problems, which only the page reads.

## Faults. $text and $piece are as in ../parse.ftl, and $board is parse-board.

parse-size-differs = { $text } gives the size { $piece }, but the board that is drawn has another. Check for a missing row or column.
parse-ragged =
    { $count ->
        [one] { $text } does not have { $count } square, as the first row does. Make every row the same length.
       *[other] { $text } does not have { $count } squares, as the first row does. Make every row the same length.
    }
parse-many-symbols = { $text } is a map of more than { $count } symbols. Use . for free, # for blocked, S for the start and T for the target.
parse-fen = { $text } has { $piece }, which is not a FEN's rank of 8 squares. Copy the position again.
parse-fen-ranks = { $text } is a FEN of { $count } ranks, where a chessboard has 8. Copy the position again.
parse-off-board = { $text } has { $piece }, which is off the { $board } board. Use squares on the board.
parse-off-board-from-1 = { $text } has { $piece }, which is off the { $board } board, where numbers count from 0. If yours count from 1, add "1-based".
parse-off-chessboard = { $text } has { $piece }, which is off the { $board } board that chess names stand for. Give the board a size first, or use numbers.
parse-needs-start = { $text } gives no start, and the present one is not a free square of its { $board } board. Add one, such as "from a1".
parse-needs-target = { $text } gives no target, and the present one is not a free square of its { $board } board. Add one, such as "to b3".
parse-many-readings = { $text } can be read in more than { $count } ways. Paste one problem, with one start.

## Questions, each above a button for every reading.

parse-ask-base = Do these squares count from 0 or from 1?
parse-ask-size = Does the size give the width first, or the rows?
parse-ask-knight = Which knight starts?
parse-ask-diagonal = Is the range a rectangle or a diagonal?
parse-ask-walls = This problem lists no blocked squares. Should the present ones stay?
parse-ask-chessboard = Chess names mean an 8×8 board, but the present start or target is not on one. Which board do you want?
parse-ask-board = Which board is meant?
parse-ask-piece = Which piece moves through this map?

## What was understood.

parse-board = { $size }
parse-board-infinite = Infinite board
parse-summary =
    { $dropped ->
        [0]
            { $blocked ->
                [0] { $board }, { $from } to { $to }
               *[other] { $board }, { $from } to { $to }, { $blocked } blocked
            }
        [one] { $board }, { $from } to { $to }, { $blocked } blocked ({ $dropped } no longer fits)
       *[other] { $board }, { $from } to { $to }, { $blocked } blocked ({ $dropped } no longer fit)
    }
parse-with-piece = { $summary }, { $piece }
parse-counted = Count from { $base }: { $summary }

## The card, on which a text that is not exact is confirmed.

card-title = Is this what you mean?
card-question = Question
card-next = Question { $number }
card-use = Use this
card-space = space
card-floor = Floor
role-start = Start
role-target = Target
role-wall = Wall
role-piece = Piece
role-size = Size
role-ignore = Ignore
