### The exercises. A because-… says why an answer is right, and a slip-… what is wrong with one.

## Which square is next? $front is the one that is.

ask-front = Which square leaves the queue next? Each shows the order in which it joined.
ask-best = Which square leaves the priority queue next? Each shows its moves so far + its estimate, and the order in which it joined. Ties go to the lower estimate, then the earlier.
# $place is from 1 to 8.
choice-age = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[other] { $place }th
}
choice-sum = { $moves }+{ $estimate }
choice-waiting = { $square } · { $age }
choice-estimated = { $square } · { $sum } · { $age }
because-front = { $front } has waited longest, so it is at the front.
because-lowest = { $front } has the lowest total, { $best }.
slip-higher = That totals { $total }; a priority queue serves the lowest, { $front } with { $best }.
slip-tie = That ties with { $front }; a tie goes to the lower estimate, then to the older.
slip-rear = That square is at the rear; a queue serves its front first, which is { $front }.
slip-behind = { $others ->
    [one] That square has { $others } other ahead of it; a queue serves its front first, which is { $front }.
   *[other] That square has { $others } others ahead of it; a queue serves its front first, which is { $front }.
}
slip-not-next = { $square } is waiting too, but { $current } is ahead of it.
slip-has-left = { $square } has already left the queue, and no square joins twice.
slip-not-waiting = { $square } is not in the queue; a square must be found before it can be taken.

## Which squares does it add?

ask-adds = { $square } tries its moves in the numbered order. Pick every square that it adds.
choice-move = #{ $number }
because-adds = { $count ->
    [one] { $current } adds { $count } square.
   *[other] { $current } adds { $count } squares.
}
slip-missed = You missed { $square }: every new square is added, whichever way it leads.
slip-missed-shorter = You missed { $square }: this route to it is shorter, so it joins again.
slip-seen = { $square } was already seen; a square counts as seen from when it joins.
slip-barred = { $square } is { $verdict }, so it is skipped.
slip-not-a-move = { $square } is not one move from { $current }.

## Which side goes next, and how long is the route where the sides meet?

ask-side = { $forward ->
    [one] The start's frontier holds { $forward } square and the target's holds { $backward }. Which side goes next?
   *[other] The start's frontier holds { $forward } squares and the target's holds { $backward }. Which side goes next?
}
choice-side = { $side ->
   *[start] The start's side
    [target] The target's side
}
because-side = { $side ->
   *[start] The start's side goes: { $why }.
    [target] The target's side goes: { $why }.
}
slip-turn = Size decides, not whose turn it was.

ask-total = { $square } is { $ours ->
    [one] { $ours } move
   *[other] { $ours } moves
} { $side ->
   *[start] from the start. Its next move lands on { $landing }, which is { $theirs } from the target.
    [target] from the target. Its next move lands on { $landing }, which is { $theirs } from the start.
} How many moves is the whole route?
because-total = The route takes { $ours } + 1 + { $theirs } = { $total }.
slip-no-link = That leaves out the move that joins the two sides.
slip-squares = That counts squares; a route has one move fewer than it has squares.
slip-one-side = That is only one side's share of the route.
slip-twice = Each move counts once, on one side or the other.

## What kind of call is it, and what does it return?

ask-kind = The next call is { $square }. Is it a base case, a memo hit or new work?
choice-base = Base case
choice-memo = Memo hit
choice-new = New work
because-base = { $square } is a base case: it returns { $moves } at once.
because-memo = { $square } has returned before, so the memo gives { $moves }.
because-new = { $square } is new work: it makes two calls of its own.
slip-not-base = Only the start and the squares that touch it are base cases.
slip-memo-off = The memo is switched off.
slip-base-first = Base cases are checked first and never enter the memo.
slip-not-returned = The memo holds only calls that have already returned.
slip-known = A call recurses only if its answer is not known.

ask-value = The two calls that { $square } made returned { $first } and { $second }. What does it return?
because-value = It returns 1 + min({ $first }, { $second }) = { $value }.
slip-no-move = That forgets the move that leads to the smaller answer.
slip-larger = That takes the larger answer; a shortest route takes the smaller.
slip-both = That adds both answers, but the knight takes only one of the two routes.
slip-two-moves = Only one move separates a call from its inner calls.

## The learner's own route.

review-no-route = Right, there is no route: { $why }.
review-best = { $played ->
    [one] You took { $played } move, and no route is shorter.
   *[other] You took { $played } moves, and no route is shorter.
}
review-longer = You took { $played } moves; the fewest is { $fewest }.
review-route = { $fewest ->
    [one] There is a route, and it takes { $fewest } move.
   *[other] There is a route, and it takes { $fewest } moves.
}
review-slip = Move { $number }, from { $from } to { $to }, was the first to lose ground.
