### The searches, and each of their steps.
### $side is "start" or "target": the end that a search spreads from. A switch is "on" or "off".

piece = { $piece ->
    [knight] knight
    [camel] camel
    [zebra] zebra
    [giraffe] giraffe
    [walker] walker
   *[other] { $legs }-leaper
}

## The algorithms. d is the answer in moves, and n the number of squares on the board or in the window.

algorithm-bfs = BFS
algorithm-bfs-short = BFS
algorithm-bfs-idea = nearest squares first
algorithm-bfs-step = A step is one square taken from the queue.
algorithm-bfs-time = O(d²)
algorithm-bfs-space = O(d²)

algorithm-bidirectional = Bidirectional BFS
algorithm-bidirectional-short = Bidirectional
algorithm-bidirectional-idea = from both ends
algorithm-bidirectional-step = A step is one square expanded.
algorithm-bidirectional-time = O(d²)
algorithm-bidirectional-space = O(d²)

algorithm-dfs = { $memo ->
   *[on] DFS + memo
    [off] DFS, no memo
}
algorithm-dfs-short = DFS
algorithm-dfs-idea = back from the target
algorithm-dfs-step = A step is one call or return.
algorithm-dfs-time = O(d²); exponential without the memo
algorithm-dfs-space = O(d²); O(d) without the memo
objection-dfs-piece = The recurrence holds only for a knight on the open, infinite board: its two moves and base cases are wrong for a { $piece }.
objection-dfs-edges = The recurrence holds only for a knight on the open, infinite board: edges break the symmetry that it relies on.
objection-dfs-blocked = The recurrence holds only for a knight on the open, infinite board: blocked squares break the symmetry that it relies on.

algorithm-stack = DFS with a stack
algorithm-stack-short = Stack
algorithm-stack-idea = newest square first
algorithm-stack-step = A step is one push or pop.
algorithm-stack-time = O(n)
algorithm-stack-space = O(n)
algorithm-dijkstra = Dijkstra
algorithm-dijkstra-short = Dijkstra
algorithm-dijkstra-idea = uniform-cost search: cheapest first
algorithm-dijkstra-step = A step is one square taken from the priority queue.
algorithm-dijkstra-time = O(n log n)
algorithm-dijkstra-space = O(n)

algorithm-greedy = Greedy
algorithm-greedy-short = Greedy
algorithm-greedy-idea = whatever looks nearest
algorithm-greedy-step = A step is one square taken from the priority queue.
algorithm-greedy-time = O(n log n) at worst
algorithm-greedy-space = O(n) at worst

algorithm-astar = A*
algorithm-astar-short = A*
algorithm-astar-idea = most promising square first
algorithm-astar-step = A step is one square taken from the priority queue.
algorithm-astar-time = O(n log n) at worst
algorithm-astar-space = O(n) at worst

## Results.

answer-moves = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
answer-longer = { answer-moves }; the fewest is { $fewest }
answer-none = Unreachable
overestimate = It reaches { $target }, but the estimate is too high: it says { $estimate } from { $square }, where { $left } is enough. So { $square } was left waiting.
fold = { $target } is the same problem as { $goal }. The code solves that one; the picture is turned back.
window-classic = A shortest route may have to step behind the start or overshoot the target. One always stays within { $behind } squares behind and { $beyond } beyond, so the window runs from −{ $behind } to the target's larger coordinate + { $beyond }.
window-margin = A shortest route may have to go round. One always stays within { $margin } squares of the box around the start, the target and any blocked squares, so that is the window.

# $why is one of the clauses below.
no-route = There is no route: { $why }.
why-stride = a { $piece } moves in multiples of { $stride }, and { $target } is off that grid
why-colour = a { $piece } never changes colour, and { $target } is on the other colour
why-wide-colour = a { $piece } only reaches offsets whose x + y is a multiple of { $multiple }, and { $target } is not one
why-no-move = { $side ->
   *[start] every move from the start { $start } leaves the board
    [target] no square of this board is a move away from the target { $target }
}
why-walled-in = { $side ->
   *[start] the start { $start } is walled in
    [target] the target { $target } is walled in
}
why-apart = { $side ->
   *[start] the start is connected to only { $squares } squares, and { $target } is not among them
    [target] the target is connected to only { $squares } squares, and { $start } is not among them
}

## Step 0. Only a program's snapshot, which is in English, is ever $folded.

begin-end = { $folded ->
    [on] ; by symmetry the target { $target } folds to its mirror image { $goal }.
   *[off] {"."}
}
begin-same = The start is the target, so the answer is 0 moves.
begin-queue = The queue holds only the start, { $start }{ begin-end }
begin-priority = The priority queue holds only the start, { $start }{ begin-end }
begin-stack = The stack holds only the start, { $start }{ begin-end }
begin-sides = One frontier starts at { $start }, the other at { $goal }{ begin-end }
begin-recursion = { $shifted ->
    [on] The recursion works inward from { $goal }, on offsets from the start { $start }{ begin-end }
   *[off] The recursion starts at { $goal } and works inward to { $start }{ begin-end }
}

## Expanding a square. $take is one of the take-… clauses, and $tally a list of tallies.

step-take = { $take }, and try its moves.
step-expand = { $take }: { $tally }.
step-expand-last = { $take }: { $tally }; nothing is left, so there is no route.
take-level = Level { $distance } begins as { $square } leaves the front of the queue
take-front = Take { $square }, at distance { $distance }, from the front of the queue
take-best = Take { $square }, whose { $distance } so far + { $estimate } to go = { $total } is the lowest
take-nearest = Take { $square }, whose estimate of { $estimate } to go is the lowest
take-tie = The start's side goes on a tie ({ $ours } against { $theirs }), so expand { $square }
take-smaller = { $side ->
   *[start] The start's side is smaller ({ $ours } against { $theirs }), so expand { $square }
    [target] The target's side is smaller ({ $ours } against { $theirs }), so expand { $square }
}
take-turn = Expand { $square }, { $distance ->
    [one] { $distance } move
   *[other] { $distance } moves
} { $side ->
   *[start] from the start
    [target] from the target
}

# Each verdict is given the $count of moves that it is said of.
tally = { $count } { $verdict }
tally-improved = { $landing } improved from { $known } to { $distance }
verdict-added = added
verdict-improved = improved
verdict-no-shorter = no shorter
verdict-taken = already taken
verdict-seen = already seen
verdict-outside = outside the window
verdict-off-board = off the board
verdict-blocked = blocked
verdict-meets = meets the other side

step-try-added = The move { $jump } from { $square } lands on { $landing }, which is new, so it is added at distance { $distance }.
step-try-improved = The move { $jump } from { $square } lands on { $landing }, whose distance is improved to { $distance }.
step-try-reached = The move { $jump } from { $square } lands on { $landing }, which is new, so it is added as move { $distance } of its route.
step-try-shortened = The move { $jump } from { $square } lands on { $landing }, whose route is shortened to { $distance }.
step-try-no-shorter = The move { $jump } from { $square } lands on { $landing }, which already has a route as short, so it is skipped.
step-try-skipped = The move { $jump } from { $square } lands on { $landing }, which is { $verdict }, so it is skipped.
step-meet = The sides meet at { $landing }: { $side ->
   *[start] it is { $distance } from the start by way of { $square } and { $theirs } from the target
    [target] it is { $distance } from the target by way of { $square } and { $theirs } from the start
}, so the route takes { $distance } + { $theirs } = { answer-moves }.
# $outcome is one of the clauses below.
step-arrive = { $folded ->
    [on] { $square } leaves the queue and is the target's mirror image, so { $outcome }.
   *[off] { $square } leaves the queue and is the target, so { $outcome }.
}
outcome-answer = the answer is { answer-moves }
outcome-lucky = its route takes { answer-moves }, which happens to be the fewest
outcome-longer = its route takes { answer-longer }

## The search with a stack. $square is on top, and $landing is where its last move lands.

step-top = { $square } is on top of the stack, and tries its moves.
step-push = Push { $landing }, the first new square that { $square } can move to.
step-push-last = { $folded ->
    [on] Push { $landing }. It is the target's mirror image, so { $outcome }.
   *[off] Push { $landing }. It is the target, so { $outcome }.
}
step-pop = { $square } is a dead end: { $tally }. Pop it, and back up.
step-pop-last = { $square } is a dead end. Pop it: the stack is empty, so there is no route.

## The recursion. A call $mirrors if the square that it was $asked about is not the one it works on.

step-caller = { $mirrors ->
    [on] { $asked } mirrors to { $square }, which
   *[off] { $square }
}
step-enter = { step-caller } is new work: it needs { $first } and { $second }.
step-base = { $moves ->
    [0] { step-caller } is a base case: the start takes 0 moves.
    [2] { step-caller } is a base case: a square diagonally next to the start takes 2 moves.
   *[3] { step-caller } is a base case: a square right beside the start takes 3 moves.
}
step-memo = { step-caller } is a memo hit: it returns { $moves } with no further work.
step-return = { $square } returns 1 + min({ $first }, { $second }) = { $moves }, which goes into the memo.
step-return-forgotten = { $square } returns 1 + min({ $first }, { $second }) = { $moves }, which is forgotten without a memo.
step-return-last = { $square } returns 1 + min({ $first }, { $second }) = { $moves }, so the answer is { answer-moves }.

## The data structures, and their ends.

list-queue = Queue
list-priority = Priority queue
list-route-stack = Stack
list-start = Start's frontier
list-target = Target's frontier
list-stack = Call stack
list-memo = Memo table
end-front = front
end-rear = rear
end-best = best
end-worst = worst
end-bottom = bottom
end-top = top
end-oldest = oldest
end-newest = newest

rule-queue = First in, first out. The small number is the square's distance.
rule-sides = The smaller frontier goes next, one whole level at a time.
rule-priority = Lowest total first: moves so far + an estimate of the rest.
rule-greedy = Lowest estimate first, however long the route so far.
rule-depth-first = Last in, first out. From bottom to top, the stack is the route so far.
rule-stack = Each call waits on the stack for its two inner calls to return.
# $why is one of the clauses below.
rule-next-side = { $side ->
   *[start] The start's side goes next: { $why }.
    [target] The target's side goes next: { $why }.
}
side-whole-level = a turn is a whole level
side-tie = both frontiers hold { $smaller }, and a tie goes to the start
side-smaller = its frontier is smaller, { $smaller } against { $larger }

## One square. $parent is one of the three clauses about its parent.

inspect-reached = { $side ->
   *[start] Distance { $moves } from the start; { $parent }.
    [target] Distance { $moves } from the target; { $parent }.
}
inspect-route = { $side ->
   *[start] This search reaches it in { answer-moves } from the start; { $parent }.
    [target] This search reaches it in { answer-moves } from the target; { $parent }.
}
inspect-parent = its parent is { $parent }
inspect-caller = its parent call is { $parent }
inspect-no-parent = it has no parent
inspect-shorter = A route that it does not find takes only { $moves }.
inspect-never-expanded = It is never expanded.
inspect-off-board = It is off the board.
inspect-blocked = It is blocked.
inspect-outside = It is outside the window.
inspect-unreached = This search never reaches it.
inspect-on-route = It is on the route.
inspect-mirrored = It is solved as its mirror image, { $image }.
calls-are-offsets = The numbers in f( ) are offsets from the start, { $start }.
inspect-distance = Distance { $moves } from the start.
inspect-found = Found at step { $step }
inspect-expanded = Expanded at step { $step }
inspect-called = Called at step { $step }
inspect-returned = Returned at step { $step }
