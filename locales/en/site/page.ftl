# The main page, around the element.

page-title = knight-moves: graph search, step by step
page-heading = How few moves take a knight to a square?
page-language = Language of the page
page-language-name = English
page-searches = Searches
page-code = Your code
page-lesson = Lesson
page-share = Share
page-chart = Chart of the work
close = Close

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
