# Your code: the page that judges a learner's own solution.

code-title = Your code · knight-moves
code-heading = Does your code find the fewest moves?
code-task = Write minKnightMoves(x, y): the fewest moves that take a knight from (0, 0) to (x, y) on an endless board.
code-more = More
code-to-searches = The searches
code-to-lesson = Lesson

## The editor

code-editor = Your code
code-check = Check
code-check-keys = Ctrl + Enter, or ⌘ + Enter
code-stop = Stop
code-language = Language
code-recognised = Auto: { $language }
code-language-python = Python
code-language-javascript = JavaScript
code-language-typescript = TypeScript
code-language-java = Java
code-language-cpp = C++
code-language-csharp = C#
code-language-rust = Rust
code-language-go = Go
code-language-ruby = Ruby
code-language-kotlin = Kotlin
code-language-swift = Swift
code-language-php = PHP
code-examples = Examples
code-example-own = My own solution
code-example-starter = A first guess
code-solutions = Our solutions
code-mistakes = Classic mistakes
code-example-late = Marking visited late
code-example-unvisited = No visited set
code-example-clamped = Clamping at zero
code-example-signs = Forgetting the signs
code-example-base = A wrong base case

## Before there is a verdict

code-invitation = Paste your Python or JavaScript solution as it is, and press Check. Each square here is a target that it will be tried on.
code-privacy = Your code runs in this browser, and is sent nowhere.
code-fetching = Fetching Python…
code-starting = Starting Python…
code-judging = Checking…
code-stopped = Stopped.
code-other-language = This looks like { $language }. Only Python and JavaScript run here. If it is one of those, choose it under the editor.
code-needs-server = Python cannot load in a page that was opened as a file. Run “python3 -m http.server” in this page’s folder, and open http://localhost:8000/code.html. JavaScript works here as it is.
code-cannot-start = { $language ->
        [python] Python could not be started ({ $reason }). Check the connection, and press Check again.
       *[javascript] The browser could not start the sandbox that runs your code ({ $reason }).
    }

## The verdict. $count is how many targets had it, or 0 if the code did not load.

code-verdict-right = Right
code-verdict-wrong = { $count ->
        [one] Wrong on { $count } target
       *[other] Wrong on { $count } targets
    }
code-verdict-slow = Too slow
code-verdict-error = { $count ->
        [0] It did not run
        [one] An error on { $count } target
       *[other] An error on { $count } targets
    }
code-all-right = All { $count } answers are right, out to (300, 0). The slowest was { $target }, at { $milliseconds } ms.
code-over-budget = { $count ->
        [one] The first target took more than { $seconds } s, so the rest were not tried.
       *[other] The first { $count } targets took more than { $seconds } s together, so the rest were not tried.
    }
code-called = The function that was judged is { $name }(x, y).
code-outdated = The code has changed since this check.
code-no-function = { $language ->
        [python] There is no function to call. Start one with “def minKnightMoves(x, y):”.
       *[javascript] There is no function to call. Start one with “function minKnightMoves(x, y)”.
    }
code-syntax = The code has a syntax error.
code-load-error = The code outside your function raised an error, before any target was tried.
code-load-slow = { $limit ->
        [memory] The code outside your function ran out of memory.
       *[time] The code outside your function was still running after { $seconds } s.
    } If it tries far targets, take those lines out and check again.
code-line = Line { $line }
code-too-deep = The calls went too deep. Does every chain of calls reach a base case?
code-reads-input = There is no input to read here. The target comes as the function’s two arguments.
code-missing-module = needs “{ $name }”, which cannot be imported here. If it is a file of yours, paste it in place of the import.
code-output = What your code printed
code-output-cut = Only the first { $count } characters are shown.

## One target

code-at-right = { $moves ->
        [one] { $target } takes { $moves } move, as your code says.
       *[other] { $target } takes { $moves } moves, as your code says.
    }
code-at-wrong = { $moves ->
        [one] { $target } takes { $moves } move, but your code returns { $answer }.
       *[other] { $target } takes { $moves } moves, but your code returns { $answer }.
    }
code-at-slow = Your code had no answer for { $target } after { $seconds } s.
code-at-memory = Your code ran out of memory on { $target }.
code-at-error = Your code raised an error on { $target }.
code-untried = { $target } has not been tried.

## Causes

code-cause-state = { $target } comes out right when it is the first call. So something is kept from one call to the next, such as a global variable or a default argument.
code-cause-nothing = Your function returns nothing for any target. Printing the answer does not return it.
code-cause-start = Only (0, 0) fails. There the knight is on the target before its first move.
code-cause-above = Away from the start, every answer is too high by exactly { $gap }.
code-cause-below = Away from the start, every answer is too low by exactly { $gap }.
code-cause-jump = { $target } is a single jump from the start, and your code does not take it. A knight has eight jumps.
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
code-cause-gives-up = Wherever it is wrong, your code finds no route. On an endless board every square has one.
code-cause-odd = A knight changes colour with each move, so every route to { $target } has an odd number of moves.
code-cause-even = A knight changes colour with each move, so every route to { $target } has an even number of moves.

## The board of results

code-near = Near targets
code-far = Far targets
code-key-right = right
code-key-wrong = wrong: yours, then the true one
code-key-slow = too slow
code-key-error = error
code-key-route = a shortest route
code-pick = Pick any target to watch your code search for it.

## Watch it run. $ours is a number of squares, and $work the same with its unit.

code-watch = Watch it run to { $target }
code-trace-tracing = Recording…
code-trace-stopped = The recording was stopped. Pick a target to try again.
code-trace-blank = No queue or recursion over squares was found in this run, so there is no picture. To get one, call visit(x, y) on each square that your code works on.
code-compare-taken = { $count ->
        [one] Your code takes { $count } square from its queue, where our BFS takes { $ours }.
       *[other] Your code takes { $count } squares from its queue, where our BFS takes { $ours }.
    }
code-compare-queued = { $count ->
        [one] Your code queues { $count } square, where our BFS takes { $ours } from its queue.
       *[other] Your code queues { $count } squares, where our BFS takes { $ours } from its queue.
    }
code-compare-stored = { $count ->
        [one] Your code adds { $count } square to a set, where our BFS takes { $ours } from its queue.
       *[other] Your code adds { $count } squares to a set, where our BFS takes { $ours } from its queue.
    }
code-compare-called = { $count ->
        [one] Your code makes { $count } call, where our BFS takes { $work } from its queue.
       *[other] Your code makes { $count } calls, where our BFS takes { $work } from its queue.
    }
code-compare-visited = { $count ->
        [one] Your code visits { $count } square, where our BFS takes { $ours } from its queue.
       *[other] Your code visits { $count } squares, where our BFS takes { $ours } from its queue.
    }
code-cut-short = The recording was stopped there, before your code had finished.
code-repeats = { $different ->
        [one] They are all the same square.
       *[other] Only { $different } are different: a number on your board counts how often that square came up.
    }
code-waste = { $kind ->
        [called] The same work is done again and again: { $square } alone is called { $count } times.
       *[other] The same work is done again and again: { $square } alone comes up { $count } times.
    }
code-turned = Your code solves { $image }, a mirror image of { $target }. Its picture is turned back, to match ours.
code-pane = Your code
code-pane-taken = squares taken
code-pane-queued = squares queued
code-pane-stored = squares added to a set
code-pane-called = calls
code-pane-visited = squares given to visit()
code-pane-returned = Returns { $answer }
code-pane-threw = Error
code-pane-stopped = Stopped
