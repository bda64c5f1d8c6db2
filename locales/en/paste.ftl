### Whole problems, which only the page reads.

## Faults. $text and $piece are as in parse.ftl.

parse-map-large = This map has more than { $count } squares, which is the limit. Use one of up to 1,000 × 1,000.
parse-left-out =
    { $count ->
        [one] { $piece } could not be read, and is left out.
       *[other] { $count } parts could not be read, and are left out. The first is { $piece }.
    }
parse-short-row = { $text } is shorter than the other rows, and is filled up with floor.
parse-off-board = { $text } has { $piece }, which is off the { $board } board. Use squares on the board.

## What was understood.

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
parse-with-costs = { $summary }, costs from { $least } to { $most }
parse-with-piece = { $summary }, { $piece }
parse-counted = Count from { $base }: { $summary }

## The card, on which a text that is not exact is confirmed.

card-title = Is this what you mean?
card-question = Question
card-next = Question { $number }
card-use = Use this
card-space = space
card-floor = Floor
card-all = All
card-unlisted = and { $count } more
card-cost = Cost
card-board = Board
card-leaper = Piece
card-other = other
card-other-board = Another size
card-other-leaper = Another piece
card-order = Order of a pair
card-origin = First number
card-xy = x, y
card-rowcol = row, column
card-from = from { $origin }
card-fill = Ranges
card-rectangle = Rectangle
card-diagonal = Diagonal
card-filled = Filled in
card-corners = Ends only
card-keep = Keep what is on the board now
card-costs = Read the numbers as costs
role-start = Start
role-target = Target
role-wall = Wall
role-ignore = Ignore
