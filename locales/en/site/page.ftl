# The main page, around the element.

page-title = knight-moves: graph search, step by step
page-heading = How few moves take a knight to a square?
page-language = Language of the page
page-language-name = English
page-code = Your code
page-lesson = Lesson
page-share = Share
page-export = Export a picture
page-chart = Chart of the work
close = Close

## Share

share = Share this view
share-shape = Shape
share-shape-app = Whole app
share-shape-figure = Figure
share-shape-loop = Loop
share-exercise = Exercise
share-exercise-watch = None
share-exercise-predict = Predict the next step
share-exercise-solve = Solve it yourself
share-lock = Lock the problem
share-names = Ask each learner's name
share-names-vary = The name picks the questions, and labels the result.
share-names-same = Everybody gets the same questions here, so the name only labels the result. A farther target, or another search, gives more to choose from.
share-preview = Preview
share-link = Link
share-element = Element snippet
share-iframe = Iframe snippet
share-copy-link = Copy link
share-copy-element = Copy element snippet
share-copy-iframe = Copy iframe snippet
share-copy-failed = Selected: copy it by hand
share-local-link = This page is a file on your computer, so the link works only here.
share-needs-file =
    { $count ->
        [one] Put the file { $files } beside your page.
       *[other] Put the files { $files } beside your page.
    }
share-too-long = This link has { $length } characters, and many servers refuse one past about { $limit }. Share the file or the element snippet instead.
share-file = One file
share-file-note = The whole page, opening on this view. It works offline.
share-download = Download HTML

## Export

export = Export
export-step = This step
export-step-note = The PNG is sharp enough to fill a slide. The SVG has real shapes and text.
export-png = Save PNG
export-svg = Save SVG
export-run = The whole run
export-run-note = A run of more than { $frames } steps is sampled.
export-run-exercise = Not during an exercise.
export-gif = Save GIF
export-progress = GIF progress
cancel = Cancel

## The chart

chart = How the work grows with distance
chart-about =
    The work of finding a knight's route on the open board, to targets along the diagonal, with the window { $window ->
        [on] on
       *[off] off
    } and the memo { $memo ->
        [on] on
       *[off] off
    }. The scale is logarithmic. The switches are under Compare the searches.
chart-numbers = The chart's numbers
chart-moves = Moves
chart-distance = Distance in moves
chart-work = Work: { $units }
chart-unit-squares = squares expanded
chart-unit-calls = calls
chart-unit-steps = steps of the formula
chart-refused = refused
chart-longer = { $name }, with longer routes
