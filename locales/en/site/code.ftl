# Your code: the page that judges a learner's own solution.

code-title = Your code · knight-moves
code-heading = Does your code find the fewest moves?
code-task-auto = Paste a function that finds a knight’s fewest moves: on an endless board, on a chessboard, or on a board of any size.
code-task-infinite = Write minKnightMoves(x, y): the fewest moves that take a knight from (0, 0) to (x, y) on an endless board.
code-task-chessboard = Write knightMoves(start, end): a knight’s shortest route between two squares of a chessboard, or its number of moves.
code-task-board = Write minSteps(start, end, n): a knight’s fewest moves between two squares of an n×n board, or −1 if there is no route.
code-bad-setting = The address has a “{ $name }” that is not known. It can be one of: { $values }.

## The editor

code-editor = Your code
code-check = Check
code-check-keys = Ctrl + Enter, or ⌘ + Enter
code-stop = Stop
code-indent = Ctrl + ] indents, Ctrl + [ outdents (⌘ on a Mac)
code-tasks = Task
code-task-name-auto = Any task
code-task-name-infinite = Endless board
code-task-name-chessboard = Chessboard
code-task-name-board = Board of any size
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
code-language-other = Another language
code-examples = Examples
code-example-own = My own solution
code-draft-earlier = { $lines ->
        [one] Earlier: { $name }, { $lines } line
       *[other] Earlier: { $name }, { $lines } lines
    }
code-draft-delete = Delete
code-draft-delete-title = Delete this draft
code-draft-restore = Undo
code-unsaved = This browser is not keeping your code: its storage is full or switched off.
code-download = Save it as a file
code-draft-edited = { $name }, edited
code-example-starter = A first guess
code-solutions = Our solutions
code-mistakes = Classic mistakes
code-example-late = Marking visited late
code-example-unvisited = No visited set
code-example-clamped = Clamping at zero
code-example-signs = Forgetting the signs
code-example-base = A wrong base case

## Before there is a verdict

code-invitation = Paste your solution as it is, and press Check. Python, JavaScript and TypeScript run here; for other languages you get a driver. Each square below is a target to try.
code-privacy = Your code runs in this browser, and is sent nowhere.
code-fetching = Fetching Python…
code-starting = Starting Python…
code-judging = Checking…
code-stopped = Stopped.
code-needs-server = Python cannot load in a page that was opened as a file. Run “python3 -m http.server” in this page’s folder, and open http://localhost:8000/code.html. JavaScript works here as it is.
code-cannot-start = { $language ->
        [python] Python could not be started ({ $reason }). Check the connection, and press Check again.
       *[javascript] The browser could not start the sandbox that runs your code ({ $reason }).
    }
code-stalled = The download of Python has stalled. Check the connection.
code-forbidden = This site’s Content-Security-Policy does not let your code run. Whoever runs the site has to allow: { $directive }
code-retry = Try again

## The verdict. $count is how many targets had it, or 0 if the code did not load.

code-verdict-right = Right
code-count-targets = { $count ->
        [one] { $count } target
       *[other] { $count } targets
    }
code-count-cases = { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }
code-verdict-wrong = Wrong on { $failures }
code-verdict-slow = Too slow
code-verdict-error = { $count ->
        [0] It did not run
       *[other] An error on { $failures }
    }
code-verdict-unfinished = Unfinished
code-all-right = { $count ->
        [one] The one answer that was tried is right.
       *[other] All { $count } answers that were tried are right.
    }
code-slowest = The slowest was { $target }, at { $milliseconds } ms.
code-over-budget = { $count ->
        [one] The first case took more than { $seconds } s, so the rest were not tried.
       *[other] The first { $count } cases took more than { $seconds } s together, so the rest were not tried.
    }
code-verdict-unjudged = Not judged
code-no-task = No call that was tried gave answers that make sense, so nothing is known against this code. It may solve another task. If it does not, correct the line that calls it.
code-tried = This is what came of one try.
code-other-task = This code solves another task than the one that is set here.
code-takes-grid = This code takes a grid or a list of obstacles. Every task here has an empty board, and gives only its squares and its size.
code-only-input = This program reads its squares from standard input or the command line, and has no function that takes them. Put the search in one, such as knightMoves(start, end).
code-other-board = This program uses a board that is not 8×8, and its size is no argument of the call. Make it 8, or pass the size to the function. If the board is endless, write 0, 0 for sx, sy in the line below.
code-global-input = This program reads “{ $name }” from standard input, and there is none here. Pass it to the function as an argument.
code-no-answer = The call returns { $answer }, which is neither a count of moves nor a route. Edit the line below so that it returns or prints one.
code-no-call = No function was found that takes the target, or the two squares. If there is one, write its call in the line below.
code-namespace = A TypeScript namespace cannot run here. Take the code out of it, and check again.
code-bad-line = The line that calls your code must use the names of a case, as knightMoves([sx, sy], [x, y]) does, and fit the task. Empty it to have the call found again.
code-printed = That is what it prints as its answer.
code-call = Called as
code-call-help = sx, sy: the start. x, y: the target. n, or width and height: the board. For “a1” use startName and targetName; for 0 to 63, startIndex and targetIndex.
code-origin = First row and column
code-origin-from = from { $origin }
code-origin-either = from 0 or 1
code-result = knight-moves, Your code. { $task }: right on all { $count } cases that were tried.
code-outdated = The code has changed since this check.
code-no-function = { $language ->
        [python] There is no function to call. Start one with “def minKnightMoves(x, y):”.
       *[javascript] There is no function to call. Start one with “function minKnightMoves(x, y)”.
    }
code-syntax = The code has a syntax error.
code-load-error = The code raised an error before any case could be judged.
code-load-slow = { $limit ->
        [memory] The code outside your function ran out of memory.
       *[time] The code outside your function was still running after { $seconds } s.
    }
code-line = Line { $line }
code-too-deep = The calls went too deep. Does every chain of calls reach a base case?
code-reads-input = There is no input to read here. Each case comes as the function’s arguments.
code-missing-module = needs “{ $name }”, which cannot be imported here. If it is a file of yours, paste it in place of the import.
code-output = What your code printed
code-output-cut = Only the first { $count } characters are shown.

## One target

code-at-right = { $fact }, as your code says.
code-case = { $from } to { $to }
code-case-sized = { $from } to { $to } on { $size }
code-takes = { $moves ->
        [one] { $target } takes { $moves } move
       *[other] { $target } takes { $moves } moves
    }
code-has-no-route = { $target } has no route
code-at-wrong = { $fact }, but your code { $gave }.
code-at-bad-route = { $fact }, as your code says, but its route is wrong.
code-gave-value = returns { $answer }
code-gave-count = says { $moves }
code-gave-route = gives a route of { $moves }
code-gave-nothing = gives no answer
code-at-slow = { $seconds ->
        [0] Your code had no answer for { $target } in time.
       *[other] Your code had no answer for { $target } after { $seconds } s.
    }
code-at-memory = Your code ran out of memory on { $target }.
code-at-error = Your code raised an error on { $target }.
code-untried = { $target } has not been tried.
code-flaw-backwards = Your route runs backwards, from the target.
code-flaw-start = Your route begins at { $square }, which is not the start.
code-flaw-illegal = Move { $move }, from { $before } to { $square }, is not a knight’s move.
code-flaw-off = Move { $move } lands on { $square }, which is off the board.
code-flaw-wasted = Move { $move }, to { $square }, is the first that is wasted.
code-flaw-end = Your route ends at { $square }, which is not the target.
code-route-yours = Yours: { $moves }
code-route-shortest = Shortest: { $moves }

## The board of results

code-near = Near targets
code-far = Far targets
code-maps = Board and start
code-map-from = { $size } from { $from }
code-key-right = right
code-key-wrong = wrong: yours, then the true one
code-key-slow = too slow
code-key-error = error
code-key-route = a shortest route
code-pick = Pick a target to watch its search.

## Watch it run. $ours is a number of squares, and $work the same with its unit.

code-watch = { $from ->
        [given] Watch it run from { $target }
       *[origin] Watch it run to { $target }
    }
code-violation = Paused at step { $step }, where it goes wrong.
code-trace-tracing = Recording…
code-trace-stopped = The recording was stopped. Pick a target to try again.
code-trace-blank = This run was not seen to add or take a square, or to call itself, so there is no picture. To get one, call visit(x, y) on each square that your code works on.
code-trace-unread = Your code has a queue, a list or a recursion, but its values could not be read as the squares of a search. For a picture, call visit(x, y) on each square that your code works on.
code-trace-no-visits = For a picture, print a line “visit x y” for each square that your code takes. A driver’s comments say how.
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
code-turned = Your code solves { $image }, a mirror image of { $target }. Its picture is turned back, to match ours.
code-pane = Your code
code-pane-taken = squares taken
code-pane-queued = squares queued
code-pane-stored = squares added to a set
code-pane-called = calls
code-pane-visited = squares given to visit()
code-pane-returned = Returns { $answer }
code-pane-moves = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
code-pane-no-route = No route
code-pane-threw = Error
code-pane-stopped = Stopped
