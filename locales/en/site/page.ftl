# The main page, around the element.

page-title = knight-moves: graph search, step by step
page-heading = How few moves take a knight to a square?
page-language = Language of the page
page-language-name = English
page-searches = Searches
page-code = Your code
page-lesson = Lesson
page-share = Share
close = Close

## The chart

chart-about = The knight's work on the open board, on a log scale, for targets up to 100 moves along the diagonal.
chart-numbers = The chart's numbers
chart-moves = Moves
chart-refused = refused
chart-longer = { $name }, with longer routes
