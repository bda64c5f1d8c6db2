# The cards of the two exercises.

name-heading = Before you start
name-prompt = What is your name?
name-why = It goes on your result.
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
progress-unsure = Inside another site's page, your browser may forget your progress. Finish in one go.
progress-reset = Your saved progress could not be read, so this is a new attempt.
progress-no-platform = No learning platform was found, so nothing is saved. At the end, press Copy result and hand that in.
progress-refused = The learning platform did not save your work. At the end, press Copy result and hand that in too.
progress-review = This is a review. Nothing that you do here is saved.
progress-handed-in = ✓ Handed in. You can close this page.
hand-in = Hand in
quiz-use-buttons = This question is answered with its buttons.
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
