# The closed form. $x ≥ $y ≥ 0 are how far the target is from the start along the two axes.

algorithm-formula = Formula
algorithm-formula-short = Formula
algorithm-formula-idea = no search at all
algorithm-formula-step = A step is one line of the formula.
algorithm-formula-time = O(1)
algorithm-formula-space = O(1)
objection-formula = The formula holds only for a knight on the open, infinite board: it counts on the knight's jumps, and on room to make them.
formula-rule = Each line can only raise the bound.
inspect-bound = The formula's bound for it is { $bound }{ $exception ->
    [on] , but it is one of the exceptions.
   *[off] .
}
formula-mirror = By symmetry only the two distances matter: x = { $x } and y = { $y }, the larger first.
formula-far = BFS would expand about { $squares } squares. The formula needs only x = { $x } and y = { $y }.
formula-axis = A jump gains at most 2 along an axis, so it takes at least ⌈{ $x } / 2⌉ = { $moves }.
formula-sum =
    { $raised ->
        [on] A jump gains at most 3 in x + y, so it takes at least ⌈{ $sum } / 3⌉ = { $third }, which is more.
       *[off] A jump gains at most 3 in x + y, so it takes at least ⌈{ $sum } / 3⌉ = { $third }. The bound stays at { $moves }.
    }
formula-parity =
    Each jump changes colour, so the count must be { $odd ->
        [on] odd
       *[off] even
    }{ $raised ->
        [on] . { $before } is not, so add 1: { $moves }.
       *[off] , as { $moves } is.
    }
formula-exception =
    { $raised ->
        [on] This is one of the two exceptions, (1, 0) and (2, 2), where every such route overshoots. So add 2: { $moves }.
       *[off] Only (1, 0) and (2, 2) need more than this bound, so it stays at { $moves }.
    }
formula-count = { $count } × { $jump }
formula-jumps =
    { $moves ->
        [0] The start is the target, so the answer is 0 moves.
        [one] { $moves } move is enough: { $jumps }.
       *[other] { $moves } moves are enough: { $jumps }.
    }
far-target = That is too far to search, so the formula answers: { $answer }. { $remark }
