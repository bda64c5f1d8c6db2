# The cards of the two exercises.

quiz-progress = Question { $number } of { $total } · score { $score }
quiz-finished = Finished
quiz-score = Your score: { $score } of { $total }.
quiz-empty = No questions
quiz-no-steps = This search takes no step, so there is nothing to predict.
answers = Answers
check = Check
show-me = Show me
next-question = Next question
see-score = See my score
try-again = Try again
copy-result = Copy result
feedback-right = ✓ Right. { $feedback }
feedback-wrong = ✗ Not quite. { $feedback }
feedback-shown = The answer: { $feedback }
tag-subject = this one
tag-slip = lost ground

your-route = Your route
solve-progress = Beat the search · moves so far: { $moves }
solve-prompt = Take the { $piece } to { $target } in as few moves as you can.
solve-how = Click a dot on the board, or choose the next square here:
solve-moves = Moves
solve-no-route = There is no route
solve-there = Already there
solve-no-move = The { $piece } cannot go from { $from } to { $to } in one move.
solve-blocked = { $to } is blocked.
solve-yours = Your route:
solve-shortest = A shortest route:

result = knight-moves, { $mode } ({ $problem }): { $result }
result-score = { $score } of { $total } right on { $searches }
result-shown = asked to be shown
