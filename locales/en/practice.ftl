# The cards of the two exercises.

name-heading = Before you start
name-prompt = What is your name?
name-why = It goes on your result, and stays in this browser.
name-start = Start
name-change = Not { $name }?

quiz-progress = Question { $number } of { $total } · score { $score }
quiz-finished = Finished · attempt { $attempt }
quiz-score = Your score: { $score } of { $total }.
quiz-missed = Look again:
quiz-missed-link = Question { $number } (step { $step })
quiz-empty = No questions
quiz-no-steps = This search takes no step, so there is nothing to predict.
answers = Answers
check = Check
show-me = Show me
next-question = Next question
see-score = See my score
try-again = Try again
progress-unsaved = This browser is not keeping your progress, so a reload will lose it.
copy-result = Copy result
feedback-right = ✓ Right. { $feedback }
feedback-wrong = ✗ Not quite. { $feedback }
feedback-shown = The answer: { $feedback }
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

# The line that is handed in. $detail is whole sentences.
result = knight-moves, { $mode } ({ $problem }): { $score } of { $total } right. { $detail } Seed: { $seed }. Attempt { $attempt }.
result-searches = Asked about { $searches }.
result-shown = Asked to be shown.
result-no-seed = none
