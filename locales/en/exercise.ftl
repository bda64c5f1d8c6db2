### The exercises. A because-… says why an answer is right, and a slip-… what is wrong with one.

## Which square is next? $front is the one that is.

ask-next = Which square leaves the queue next?
# $hour is 3 or 9: to the right, or to the left.
ask-front = Which square leaves the queue next? The earliest to join came from { $parent }, whose moves go { $clockwise ->
    [on] clockwise
   *[off] anticlockwise
} from { $hour } o'clock.
ask-best = Which of these leaves the priority queue next? Each shows its moves so far + its estimate. A tie goes to the lower estimate.
ask-nearest = Which of these leaves the priority queue next? Each shows its estimate of the moves to go.
choice-estimate = ≈{ $estimate }
choice-sum = { $moves }+{ $estimate }
choice-estimated = { $square } · { $sum }
because-front = { $front } has waited longest, so it is at the front.
because-lowest = { $front } has the lowest total, { $best }.
because-nearest = { $front } has the lowest estimate, { $best }.
slip-farther = That looks farther; greedy search takes the lowest estimate, { $front } with { $best }.
slip-higher = That totals { $total }; a priority queue serves the lowest, { $front } with { $best }.
slip-tie = That ties with { $front }; a tie goes to the lower estimate.
slip-rear = That square is at the rear; a queue serves its front first, which is { $front }.
slip-behind = That square joined later; a queue serves its front first, which is { $front }.
slip-has-left = That square has already left the queue; { $front } is next.
slip-not-waiting = That square has not been found yet; { $front } is next.
choice-empty = None: the queue is empty
slip-not-empty = A search begins with the start in its queue.

## A click on a square that is no choice. It costs nothing.

stray-not-offered = { $square } is not one of the outlined squares.
stray-has-left = { $square } has already left the queue.
stray-not-waiting = { $square } is not in the queue.
stray-not-a-move = { $square } is not one move from { $current }.

## Which squares does it add? $squares is a list of $count.

ask-adds = { $square } tries its moves. Pick every square that it adds.
because-adds = { $count ->
    [one] { $current } adds { $count } square.
   *[other] { $current } adds { $count } squares.
}
slip-missed = You missed { $squares }: every new square is added, whichever way it leads.
slip-missed-shorter = You missed { $squares }: a square joins again when a shorter route reaches it.
slip-no-shorter = { $count ->
    [one] { $squares } already has a route as short, so it is skipped.
   *[other] { $squares } already have routes as short, so they are skipped.
}
slip-taken = { $count ->
    [one] { $squares } has already left the queue, and no square is taken twice.
   *[other] { $squares } have already left the queue, and no square is taken twice.
}
slip-itself = { $squares } is where the piece stands, and no move stays in place.
slip-seen = { $count ->
    [one] { $squares } was already seen; a square counts as seen from when it joins.
   *[other] { $squares } were already seen; a square counts as seen from when it joins.
}
slip-barred = { $count ->
    [one] { $squares } is { $verdict }, so it is skipped.
   *[other] { $squares } are { $verdict }, so they are skipped.
}

## What does the top of the stack do?

ask-push = { $square } is on top of the stack. Which square does it push, if any? Its moves go { $clockwise ->
    [on] clockwise
   *[off] anticlockwise
} from { $hour } o'clock.
choice-pop = None: pop it
because-push = { $square } is the first new square among its moves.
because-pop = { $square } has no new square to move to, so it is popped.
slip-later-move = { $squares } is new, but an earlier move also finds a new square.
slip-no-dead-end = A square is popped only when none of its moves is new.

## Which side goes next, and how long is the route where the sides meet?

# $midway is the side that has expanded only a part of its level, if one has.
ask-side = { $forward ->
    [one] The start's frontier holds { $forward } square and the target's holds { $backward }.
   *[other] The start's frontier holds { $forward } squares and the target's holds { $backward }.
} { $midway ->
   *[none] Which side goes next? A tie goes to the start.
    [start] The start's side is partway through a level. Which side goes next?
    [target] The target's side is partway through a level. Which side goes next?
}
choice-side = { $side ->
   *[start] The start's side
    [target] The target's side
}
because-side = { $side ->
   *[start] The start's side goes: { $why }.
    [target] The target's side goes: { $why }.
}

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

## What bound does the next line of the formula give?

ask-bound = Here x = { $x } and y = { $y }. { $line ->
   *[axis] A jump gains at most 2 along an axis. At least how many moves does that make?
    [sum] A jump gains at most 3 in x + y. What is the best bound now?
    [parity] Each jump changes colour. What is the best bound now?
}
slip-too-low = That many moves cannot be enough.
slip-too-high = That is more than this line shows.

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
review-wrong-claim = { $fewest ->
    [one] You said that there is no route, but there is one of { $fewest } move.
   *[other] You said that there is no route, but there is one of { $fewest } moves.
}
review-slip = Move { $number }, from { $from } to { $to }, was the first to lose ground.
