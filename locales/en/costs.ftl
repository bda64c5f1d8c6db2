### Boards on which squares cost different amounts to enter.

question-cost = What is the cheapest way from { $start } to { $target }?
question-short-cost = Cheapest way to { $target }
objection-costs = It counts moves, and cannot add up what squares cost.
costs-ignored = { $count ->
    [one] This search ignores costs.
   *[other] These searches ignore costs.
}
add-search = Add { $name }

## Results. $cost is that of the search's own route, and $cheapest the least of any.

answer-cost = costs { $cost }
answer-dearer = costs { $cost }; the cheapest is { $cheapest }
outcome-cheapest = the cheapest route costs { $cost }
outcome-lucky-cost = its route costs { $cost }, which happens to be the cheapest
outcome-dearer = its route { answer-dearer }
step-meet-cost = It { $answer }.

## Steps. A move offers a route of $distance, which is $soFar plus the $entry of its landing.

take-cheapest = Take { $square }, whose cost of { $distance } so far is the lowest
step-try-priced = The move { $jump } from { $square } lands on { $landing }, which is new, so it is added at a cost of { $soFar } + { $entry } = { $distance }.
step-try-cheaper = { $landing } was waiting at a cost of { $known }. By way of { $square } it costs { $soFar } + { $entry } = { $distance }, so it takes this cheaper route.
step-try-no-cheaper = { $landing } is waiting at a cost of { $known }. By way of { $square } it costs { $soFar } + { $entry } = { $distance }, which is no cheaper, so it is skipped.
verdict-no-cheaper = no cheaper
rule-cheapest = Lowest cost so far first. A tie goes to the older entry.
rule-priority-cost = Lowest total first: cost so far + an estimate of the rest.

## One square.

inspect-entry = Entering it costs { $cost }.
inspect-least-cost = The cheapest route to it costs { $cost }.
inspect-cheapest = The cheapest route to it costs { $cost }; { $parent }.
inspect-route-cost = This search reaches it at a cost of { $cost }; { $parent }.
inspect-cheaper = A route that it does not find costs only { $cost }.

## The exercises.

ask-cheapest = Which of these leaves the priority queue next? Each shows its cost so far.
ask-best-cost = Which of these leaves the priority queue next? Each shows its cost so far + its estimate. A tie goes to the lower estimate.
because-cheapest = { $front } has the lowest cost so far, { $best }.
slip-dearer = That costs { $total }; a priority queue serves the lowest, { $front } with { $best }.
slip-missed-cheaper = You missed { $squares }: a waiting square joins again when a cheaper route reaches it.
slip-no-cheaper = { $count ->
    [one] { $squares } already has a route as cheap, so it is skipped.
   *[other] { $squares } already have routes as cheap, so they are skipped.
}
solve-progress-cost = Beat the search · cost so far: { $cost }
solve-prompt-cost = Take the { $piece } to { $target } as cheaply as you can. It pays for each square that it enters.
solve-cheapest = A cheapest route:
review-cheapest = Your route costs { $cost }, and none is cheaper.
review-dearer = Your route { answer-dearer }.
review-route-cost = There is a route, and the cheapest costs { $cheapest }.
review-wrong-claim-cost = You said that there is no route, but there is one that costs { $cheapest }.

## Refusals. $reader is "program" or "person". A program's text follows "costs: ".

error-cost = { $square } cannot cost { $value }. Use a whole number from 0 to { $limit }.
error-costs-many = No more than { $limit } squares can have a cost.
error-costs-infinite = { $reader ->
    [person] { $changed ->
        [board] The infinite board cannot have costs. Clear them first.
       *[other] Costs need a finite board. Give the board a size first.
    }
   *[program] they need a finite board. Give "board" a size, such as "8x8".
}
error-costs-list = { $value } is not a list. { $advice }
error-costs-entry = { $value } is not a square with its cost. { $advice }
error-costs-advice = Use a list of [x, y, cost], such as [[2, 1, 5]].
error-paths-costs = Shortest paths are counted only on a board without costs.

## The key.

key-mud = cost to enter
key-full-mud = Mud: the number in its corner is the cost to enter. Plain squares cost 1
key-free = free to enter
key-full-free = It costs nothing to enter
key-cheapest = cheapest route
key-full-cheapest = A cheapest route
key-dearer = costlier route
key-full-dearer = A route that costs more than the cheapest
key-least-cost = cheap to costly
key-full-least-cost = The least cost from the start: yellow is low, violet is high

## The editor.

tool-mud = Mud
hint-mud = Click or drag to paint mud, and again to wipe it.
mud-cost = Mud costs
error-mud-cost = Mud can cost a whole number from 0 to { $limit }.
preset-mud = Through the mud, or round it
