### Your code: languages that run on the learner's own machine, with a driver.

code-driver-title = { $language } runs on your own machine
code-driver-save = 1. Save it as { $file }. Your code is inside.
code-driver-write = 1. Write this outline in your language, beside your function.
code-driver-windows = On Windows, write .\judge.
code-driver-other = This is not Python, JavaScript or TypeScript, so it cannot run here. Run it on your own machine, and paste what it prints.
code-driver-copy = Copy the driver
code-driver = Driver
code-driver-run = 2. Run it.
code-driver-paste = 3. Paste its whole output here.
code-driver-output = The driver’s output
code-driver-again = Show the driver
code-driver-no-function = A driver needs a function that is given the target or the two squares, and returns the answer, such as minKnightMoves(x, y) or knightMoves(start, end). None that fits the task was found in the editor.

## Reading what it printed

code-output-no-header = The output’s first line, which begins “knight-moves”, is missing. Paste all that the driver printed.
code-output-bad-line = This line of the output does not fit its task: { $line }
code-output-too-long = The output has more than { $count } cases.
code-output-other-task = That output is for another task than the one that is set here.
code-output-other-origin = These answers are right for squares that count from { $origin }, but they were asked the other way. Choose “from { $origin }”, and run it again.
code-output-ends = It has no line for { $target }. The program stopped there, or not all of its output was pasted.
