### Why a problem or a search is refused.
### $reader is "program" or "person". A program's text follows the option's name and a colon.
### $changed is the option that the person changed.

error-memory = There is not enough memory for this search. Choose a nearer target.
error-crash = The search engine crashed, and has been restarted. The console has the details.
error-webassembly = knight-moves needs WebAssembly, which could not start here. Turn it on in the browser; if the page has a Content-Security-Policy, add 'wasm-unsafe-eval' to its script-src.
error-freed = This run has been freed. Call search() again for a new one.
error-step = { $value } is not a step of this run. Use a whole number from 0 to { $last }.
error-unknown = { $value } is unknown. Use one of { $ids }.

error-objection = { $reader ->
    [person] { $objection }
   *[program] "{ $id }" does not apply. { $objection }
}

## The problem itself. $end is "start" or "target"; $square is its coordinates and $name its name.

error-coordinate = { $square } is past the limit. Use coordinates within ±{ $limit }.
square-in-error = { $reader ->
    [person] { $name }
   *[program] { $square }
}

error-rowcol = "rowcol" counts rows from the top, so it needs a finite board.
error-chess = "chess" needs a finite board of up to { $limit } columns.

error-leaper = { $reader ->
    [person] No piece has the legs { $legs }. Each leg is from 0 to 100, and they are not both 0.
   *[program] { $legs } is out of range. Use two legs from 0 to 100, not both 0, such as "1, 3", or one of knight, camel, zebra, giraffe, walker.
}

error-board-empty = { $reader ->
    [person] A { $size } board has no squares. Use a size such as 8×8.
   *[program] { $size } has no squares. Use a width and a height such as "8x8", with 1 to { $limit } squares in all, or "infinite".
}

error-board-large = { $reader ->
    [person] A { $size } board is too large. A board can have { $limit } squares, or be infinite.
   *[program] { $size } is past the limit. Use a width and a height such as "8x8", with 1 to { $limit } squares in all, or "infinite".
}

error-blocked-many = { $reader ->
    [person] No more than { $limit } squares can be blocked.
   *[program] a list this long is past the limit. Use a list of up to { $limit } squares, such as "2,1 1,2".
}

error-off-board = { $reader ->
    [person] { $changed ->
        [board] { $end ->
            [start] The start, { $name }, would be off a { $size } board. Move it first, or choose a larger board.
           *[target] The target, { $name }, would be off a { $size } board. Move it first, or choose a larger board.
        }
       *[other] { $name } is off the { $size } board. Choose a square from { $firstName } to { $lastName }.
    }
   *[program] the { $end } { $square } is off the { $size } board. Use a square from (0, 0) to { $last }.
}

error-end-blocked = { $reader ->
    [person] { $changed ->
        [blocked] { $end ->
            [start] { $name } is the start, so it cannot be blocked.
           *[target] { $name } is the target, so it cannot be blocked.
        }
       *[other] { $end ->
            [start] { $name } is blocked, so it cannot be the start.
           *[target] { $name } is blocked, so it cannot be the target.
        }
    }
   *[program] the { $end } { $square } is blocked. Use a free square.
}

## Searches that would be too large. $walls and $window are "on" or "off".

error-too-far = { $target } needs a search area of at least { $squares } squares, past the limit of { $limit }. { $walls ->
    [on] { $window ->
       *[on] Use a target and blocked squares nearer to the start.
        [off] Use a target and blocked squares nearer to the start, or turn the window on.
    }
   *[off] { $window ->
       *[on] Use a target nearer to the start.
        [off] Use a target nearer to the start, or turn the window on.
    }
}

error-paths = { $reader ->
    [person] Shortest paths can be counted for routes of up to { $most } moves, and this one takes { $moves }.
   *[program] counting the shortest paths of { $moves } moves needs a search area past the limit of { $limit } squares. For this piece they can be counted for routes of up to { $most } moves.
}
error-paths-digits = There are too many shortest paths to count: their number has over { $limit } digits. Choose a nearer target.

# $why is one of the why-… clauses.
error-endless = { $reader ->
    [person] Without the window this search could never end: { $why }.
   *[program] false would start a search that could never end: { $why }. Turn the window on.
}

error-bottomless = { $reader ->
    [person] Without the window, DFS with a stack would repeat its first move for ever and never back up.
   *[program] false would let "stack" repeat its first move for ever on the infinite board. Turn the window on, or use a finite board.
}

error-calls = { $reader ->
    [person] Without the memo it would take about 10^{ $power } calls to reach { $target }, and the limit is { $limit }. Choose a nearer target, or keep the memo on.
   *[program] false would take on the order of 10^{ $power } calls to reach { $target }, past the limit of { $limit }. Use a nearer target, or turn the memo on.
}
error-link-cut = This link was cut short, so its maze is missing. Ask for the whole link, or for the page as a file.
