# The element's own words. Those that explain a search are in the other files.

app = Knight's moves
working = Working…
status-cursor = Cursor on { $square }.
status-playing = Playing.
status-step = { $name }: { $narration }

## The question. The text box stands where $target does.

question =
    { $pieceId ->
        [walker] What is the shortest walk from { $start } to { $target }?
       *[other] { $origin ->
            [said] How few moves take a { $piece } from { $start } to { $target }?
           *[unsaid] How few moves take a { $piece } to { $target }?
        }
    }
question-short =
    { $pieceId ->
        [walker] Shortest walk to { $target }
       *[other] Fewest { $piece } moves to { $target }
    }
hint-piece =
    { $pieceId ->
        [knight] A knight jumps two squares one way and one the other.
        [walker] A walker steps one square up, down, left or right.
       *[other] A { $piece } jumps { $long } one way and { $short } the other.
    }
hint-target = Click a square, or drag the ring.
hint-inspect = Click a square to inspect it.
hint-start = Click a square to start from it.
hint-block = Click or drag to block squares, and again to free them.
hint-tap = Tap a small board to enlarge it, or a square to go there.
hint-enlarge = Tap a small board to enlarge it.

## The end of a race

verdict-answer = { $answer }.
verdict-cheapest = The cheapest route costs { $cost }.
verdict-dearer = { verdict-cheapest } { $routes }.
verdict-paid = { $name } paid { $cost }
verdict-and = { $first } and { $last }
verdict-sure = { $name } always works: { $work }.
verdict-most = { $name } needs { $work }.
verdict-less =
    { $id ->
        [bidirectional] Two ends do
        [several] { $names } do
       *[other] { $names } does
    } less: { $work }.
verdict-level = { $names } tie, at { $work } each.
verdict-lucky =
    { $names } { $count ->
        [one] was
       *[other] were
    } lucky to find the best route.
verdict-quickest =
    { $id ->
        [dfs] The recursion
       *[other] { $name }
    } is quickest, but holds only on the open board.
verdict-open-board = { $name } takes { $work }, and holds only on the open board.
# $routes is a list of verdict-took.
verdict-longer = The fewest is { answer-moves }. { $routes }.
verdict-took = { $name } took { $moves }
work-squares =
    { $count ->
        [one] { $count } square
       *[other] { $count } squares
    }
work-calls =
    { $count ->
        [one] { $count } call
       *[other] { $count } calls
    }
work-steps =
    { $count ->
        [one] { $count } step
       *[other] { $count } steps
    }

## Menus

menu-all = Menu
menu-practise = Practise
menu-more = More
menu-key = Full key
change-problem = Change the problem
mode-predict = Predict the next step
mode-solve = Solve it yourself
mode-watch = Back to watching
stride-whole = Start and end
stride-level = Level
stride-moment = Key moment
go-start = Go to start
go-end = Go to end
previous-level = Previous level
next-level = Next level
previous-moment = Previous key moment
next-moment = Next key moment
zoom = Zoom
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Fit the search
full-screen = Full screen
click-inspects = Inspect squares
compare = Compare the searches

## The clock

play = Play
pause = Pause
step = Step
step-back = Step back
step-forward = Step forward
position = step { $step } of { $end }
position-short = { $step } / { $end }
speed = Speed
speed-auto = auto speed
speed-rate = { $rate } / s

## Panes

explain = Explain
explain-name = Explain { $name }
not-applicable = { $name } does not apply here.
use-alternative = Use { $name }
close-details = Close details
enlarge = Enlarge { $name }
board = { $name } board. Enter shows a cursor, arrow keys move it, Enter chooses its square.
board-still = { $name } board
board-keys = Press Enter to choose a square
board-cursor-keys = Arrows move · Enter chooses · Esc leaves
poster-title = { $name }: { $answer }
export-detached = toSVG: the element takes its colours from a page. Put it in one first.

## The key: a word for each mark, and then a fuller account

key = Key
key-numbers = numbers: { $what }
key-numbers-of = { $what } ({ $names })
numbers-moves = moves
numbers-cost = cost so far
numbers-estimate = estimate
numbers-sum = moves + estimate
numbers-cost-sum = cost + estimate
numbers-least-cost = least cost
numbers-map = map
numbers-full-moves = Numbers count moves.
numbers-full-cost = Dijkstra writes the cost so far.
numbers-full-least-cost = The map, on squares that a search has not reached, writes the least cost from the start.
numbers-full-estimate = Greedy search writes its estimate of the moves to go.
numbers-full-sum = A* writes 2+3 for 2 moves so far and an estimate of 3 more, or on a small square their sum.
numbers-full-cost-sum = A* writes 2+3 for a cost of 2 so far and an estimate of 3 more, or on a small square their sum.
key-frontier = waiting
key-open-call = open call
key-on-stack = on the stack
key-now = now
key-done = done
key-back-frontier = from the target
key-back-done = done from the target
key-meeting = meeting
key-base-case = base case
key-memo-hit = memo hit
key-start = start
key-walker = { key-start }
key-target = target
key-path = route
key-longer = longer route
key-parent = to its parent
key-added = added
key-improved = improved
key-skipped = skipped
key-overlooked = left waiting
key-window = window
key-wall = blocked
key-on-path = on a shortest route
key-bound = at least this far
key-raised = bound raised
key-distance = near to far
key-exception = exception
key-full-bound = The formula's bound so far
key-full-raised = A bound that this step raised
key-full-distance = Distance from the start: yellow is near, violet is far
key-full-exception = An exception to the formula's bound
key-full-frontier = Waiting: found, and still in the queue
key-full-open-call = Open call: waiting for its two answers
key-full-on-stack = On the stack: part of the route so far
key-full-now = Now: the square that this step works on
key-full-done = Done: nothing is left to do there
key-full-back-frontier = Waiting, in the search from the target
key-full-back-done = Done, in the search from the target
key-full-meeting = Where the two searches meet
key-full-base-case = Base case: its answer is given
key-full-memo-hit = Memo hit: its answer was used again
key-full-start = The piece, on its start until a route is found
key-full-walker = { key-full-start }
key-full-target = The target
key-full-path = A shortest route
key-full-longer = A route that is longer than the shortest
key-full-parent = An arrow to the square that it was found from
key-full-added = A move that finds a square
key-full-improved = A waiting square that this step gave a better route
key-full-skipped = A move that is skipped
key-full-overlooked = On a best route, but left waiting: its estimate is too high
key-full-window = The window: the search stays inside it
key-full-wall = Blocked
key-full-on-path = On some shortest route

## Details

tab-structure = Data
tab-tree = Tree
tab-moves = Moves
tab-code = Code
tally-squares = { $expanded } expanded, { $stored } stored, { $frontier } waiting.
tally-calls = { $expanded } made, { $stored } in the memo, { $frontier } open.
list-size =
    { $count ->
        [0] empty
       *[other] size { $count }
    }
list-more = { $count } more
list-fewer = show fewer
list-left = just left
list-new = new
tree = Recursion tree
tree-picture = Recursion tree; the call stack below lists its open calls
tree-open = ?
search-tree = Search tree
search-tree-picture = Search tree: each square hangs under the one that it was found from. Squares drawn: { $count }. Rows: { $rows }.
tree-partial = ▲ marks what is folded
tree-branches =
    { $count ->
        [one] { $count } branch is folded
       *[other] { $count } branches are folded
    }
tree-levels-above =
    { $count ->
        [one] { $count } more level above
       *[other] { $count } more levels above
    }
tree-call = = { $value }
tree-folded = = { $value } …
tree-base = base { $value }
tree-memo = memo { $value }
tree-above =
    { $count ->
        [one] { $count } more call above
       *[other] { $count } more calls above
    }
tree-below = { $count } calls below are not drawn
moves = Tried moves
moves-none = This step tries no moves.
previous-move = Previous move
next-move = Next move
language = Language
pseudocode = Pseudocode
pseudocode-return = return { $value }
pseudocode-and = and
pseudocode-true = true
pseudocode-is-free = (x, y) is not in BLOCKED
pseudocode-print = print { $value }
code-deep = This recursion can go past Python's limit of 1,000 open calls, so the copy raises that limit.
code-own-numbers = The code writes squares as x, y from 0.
variable-mirrored = { $text } in the code, { $onBoard } on the board
copy-code = Copy code
select-returns = Returns
returns-moves = returns moves
returns-route = returns route
copied = Copied
copy-by-hand = Text to copy by hand
inspector = Square { $square }
close-inspector = Close inspector
route = Route:
route-too-long = Its route is too long to write out.
copy = Copy
show-route = Show the whole route
copy-route = Copy the route of { $name }

## Comparing

cost = Work of each search
cost-run = Whole run
cost-route = Route
cost-expanded = Expanded
cost-stored = Stored
cost-time = Time
cost-space = Space
cost-not-applicable = Does not apply
cost-note = d is the fewest moves, and n the squares on the board or in the window. A knight reaches about 14·d² squares in d moves, not 8ᵈ. For the recursion, expanded counts calls and stored counts memo entries.
switch-window = Window
switch-memo = Memo
switch-distances = Show all distances
switch-paths = All shortest paths
paths-count =
    { $count ->
        [one] { $count } shortest path
       *[other] { $count } shortest paths
    }
close-compare = Close the comparison

## Changing the problem

box-to = Target
box-from = Start
box-board = Size
box-leaper = Legs
box-blocked = Blocked
box-costs = Costs
select-board = Board
select-leaper = Piece
select-notation = Squares
select-estimate = Estimate
estimate-bound = Lower bound
estimate-manhattan = Manhattan
estimate-zero = Zero
estimate-bound-is = Moves left if each went as far as the piece can. Never too high.
estimate-manhattan-is = Squares across plus squares up. Can be too high for any piece but the walker.
estimate-zero-is = No guess at all, so A* searches as Dijkstra does.
notation-chess = a1
notation-xy = x, y from { $origin }
notation-rowcol = row, column from { $origin }
choice-infinite = Infinite
choice-chess = 8×8
choice-knight = Knight
choice-camel = Camel
choice-zebra = Zebra
choice-giraffe = Giraffe
choice-walker = Walker
choice-other = Other…
many-blocked = { $count } squares, too many to list
clear = Clear
tools = What a click on a square does
tool-target = Set target
tool-start = Move start
tool-block = Block
preset = Preset
preset-own = Your own
preset-classic = The classic
preset-corner = So near, so far: a1 to b2
preset-mirror = One blocked square breaks the mirror
preset-camel = A camel keeps its colour
preset-centre = The centre of 3×3
preset-detour = The long way next door: (3, 4)
preset-wall = Around a wall
preset-maze = A maze
preset-stack = Stack against queue
preset-lie = An estimate that lies
close-editor = Close the editor
undo = Undo
dismiss = Dismiss

## Options that cannot be read

option-fault = { $option }: { $said }
option-unknown = { $value } is unknown. Use one of { $allowed }.
option-empty =
    { $reader ->
        [person] Keep at least one search switched on.
       *[program] { $value } is empty. Use some of { $allowed }.
    }
option-not-step = { $value } is not allowed. Use a whole number, or "end".
option-not-speed = { $value } is not allowed. Use steps a second, up to 10,000,000, or "auto".
option-not-text = { $value } is not allowed. Use text of up to { $limit } characters.
option-not-corners = { $value } is not two corners. Use two squares, such as "-2,-2 6,6".
option-not-range = { $value } is not two steps. Use a first and a last, such as "3-12" or "40-end".
option-range-backward = { $value } ends before it starts. Put the earlier step first.
