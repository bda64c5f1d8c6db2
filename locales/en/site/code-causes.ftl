### Your code: why a solution fails.

## What the answers show

code-cause-state = { $target } comes out right when it is the first call. So something is kept from one call to the next, such as a global variable or a default argument.
code-cause-start = This happens only where the knight is on the target before its first move.
code-cause-above = Away from the start, every answer is too high by exactly { $gap }.
code-cause-below = Away from the start, every answer is too low by exactly { $gap }.
code-cause-negative = { $verdict ->
        [slow] It is too slow only where x or y is negative.
        [error] It raises errors only where x or y is negative.
       *[wrong] It is wrong only where x or y is negative.
    } The board is symmetric, so |x| and |y| give the same answer.
code-cause-quadrant = Every shortest route to { $target } leaves the quadrant. Your answer, { $moves }, is the best that stays inside it.
code-cause-base = { $reach ->
        [far] Away from the start, each of your answers follows from two nearer ones, as in the usual recursion. So the wrong value at { $square } spreads outward: check the base cases.
       *[near] It is wrong only beside the start, where a recursion has its base cases. Check the value for { $square }.
    }
code-waste = { $kind ->
        [called] The same work is done again and again: { $square } alone is called { $count } times.
       *[other] The same work is done again and again: { $square } alone comes up { $count } times.
    }
code-cause-nothing = Your function neither returns nor prints an answer, for any case.
code-cause-no-route = This happens only where the target cannot be reached. There the queue runs empty, and the answer is −1.
code-cause-backwards = Every route is a shortest one, but from the target to the start. Reverse it.
code-cause-short = Every route stops one move short: the target itself is left out.
code-cause-quadrant-or-base = Your answers are exactly those of a knight that may not leave the quadrant, as every shortest route to { $target } does. A search must allow a margin; a recursion needs a base case there.
code-cause-exception = It is wrong only at the few squares beside the start that need a detour, such as { $target }. A formula or a recursion needs a special case for them.
code-cause-flat = No answer is above { $most }, however far away the target is. Is each move counted?
code-cause-gives-up = Wherever it is wrong, your code finds no route, though there is one.
code-cause-off = All your answers are those of a knight that may step off the board. Check the test of the edges.
code-cause-edge = All your answers are those of a knight that may not land on an outer row or column. Check the test of the edges.
code-cause-origin = All your answers are those of a board that is shifted by one. Does your code count from 0 or from 1?
code-cause-swapped = All your answers are those of a board whose width and height are swapped.
code-cause-fixed-size = All your answers are those of an 8×8 board, whatever size is given.
code-cause-jump = All your answers are those of a knight that lacks the jump { $jump }. A knight has eight.
code-cause-two-jumps = All your answers are those of a knight that lacks the jumps { $jump } and { $other }. A knight has eight.
code-cause-typo = All your answers are those of a piece that has the jump { $jump } in place of one of the knight’s.
code-cause-some-jump = All your answers are those of a knight with a jump missing or mistyped. Check that there are eight different ones.

## What a recorded run shows

code-rule-illegal = From { $square } your code queues { $to }, which is not a knight’s move away.
code-rule-off = Your code searches on from { $square }, which is off the board.
code-rule-order = Your code takes { $square } while { $older }, which is older and fewer moves away, still waits. BFS takes the oldest square, not the newest.
code-rule-passes-over = Your code takes { $square } while { $older }, which is fewer moves away, still waits, and then reaches the target the long way round. If an estimate orders your queue, it must never be too high.
code-rule-jump = Your code never makes the jump { $jump }. From { $square } it leads to { $to }, on a shortest route.
code-rule-skip = From { $square } your code does not queue { $to }, though a shortest route goes that way. Check what makes it skip a square.
code-rule-twice = Your code takes { $square } a second time, and searches on from it again. Mark a square as visited when it joins the queue.
code-rule-unnoticed = Your code takes the target, { $square }, and yet gives no answer. Check how it tests for the target, and what it returns.
code-rule-no-stop = Your code takes the target, { $square }, and goes on searching. Check how it tests for the target.
code-rule-early = Your code gives up after { $square }, with { $count } still in its queue.
code-rule-elsewhere = Your code stops at { $square }, which is not the target. Check how it tests for the target.
code-rule-route = Your search reaches the target at the right depth, { $moves }. It goes wrong in putting the route together.
code-rule-count = Your search reaches the target at the right depth, { $moves }. It goes wrong in counting the moves.
code-rule-stuck = Your queue never moves on: the search gets no farther than the start’s neighbours. Is the square that you look at ever taken out?
code-rule-dive = Your code goes on to { $square } before it has been to every square that is one move from the start. It goes deep first, so the first route that it finds to a square need not be a shortest.
code-rule-keys = Your code answers { $square } without working it out, after it has worked out { $other }. Written together, both are “{ $key }”: put a separator in the memo’s key.
