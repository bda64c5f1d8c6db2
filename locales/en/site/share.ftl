# The Share dialog.

share = Share this view
share-tab-page = Page
share-tab-pictures = Pictures
share-tab-homework = Homework

## The figure's editor

share-shape = Shape
share-shape-app = Whole app
share-shape-figure = Figure
share-shape-loop = Loop
share-preview = Preview
share-crop = Crop
share-crop-reset = Reset crop
share-crop-how = Drag the board to move it.
share-range = Range
share-range-first = First step
share-range-last = Last step
share-range-span = { $start }–{ $end }
share-captions = Captions
share-caption-at = Caption at step { $step }
share-caption-step = Step { $step }
share-walkthrough = One press goes to the next one
share-searches = Searches
share-parts = Show
share-part-board = Board
share-part-title = Title
share-part-counts = Counts
share-part-axes = Axes
share-part-narration = Narration
share-part-legend = Key
share-part-cost = Comparison
share-part-structure = Data structure
share-part-moves = Tried moves
share-part-tree = Tree
share-part-code = Code

## Links, snippets and files

share-link = Link
share-element = Element snippet
share-iframe = Iframe snippet
share-copy-link = Copy link
share-copy-element = Copy element snippet
share-copy-iframe = Copy iframe snippet
share-copy-failed = Selected: copy it by hand
share-local-link = This page is on your own computer or network, so the link works only here.
share-too-long = This link has { $length } characters, and mail or a chat may cut it short. Share the file or the element snippet instead.
share-needs-file = Put the file { $file } beside your page.
share-script-optional = It loads { $file } from this site. You can also host a copy yourself.
share-download-script = Download script
share-file-note = The file opens on this view, and works offline.
share-download = Download HTML
share-captions-note = Captions go in the element snippet and the HTML file. A link has no room for them.
share-fallback = This interactive figure needs JavaScript.

## Pictures

export-content = Show
export-content-board = Board alone
export-content-structure = Board and structure
export-content-whole = Whole view
export-all = All
export-theme = Theme
export-theme-light = Light
export-theme-dark = Dark
export-step = This step
export-step-note = Every picture fills a 16:9 slide. The SVG has real shapes and text.
export-png = Save PNG
export-svg = Save SVG
export-series = A numbered series
export-zip = Save series
export-each = One picture for each
export-each-step = step
export-each-level = level
export-each-caption = caption
export-series-note =
    { $count ->
        [one] A zip of one PNG.
       *[other] A zip of { $count } PNGs.
    } The limit is { $limit }.
export-series-too-many = That is more than { $limit } pictures. Narrow the range, or take one for each level.
export-run = An animation
export-run-note = A range of more than { $frames } steps is sampled.
export-gif = Save GIF
export-exercise = During an exercise, only this step can be saved.
export-progress = Making the file
export-failed = The browser could not make that file.
cancel = Cancel

## Homework

share-exercise = Exercise
share-exercise-predict = Predict the next step
share-exercise-solve = Solve it yourself
share-lock = Lock the problem
share-names = Ask each learner's name
share-names-vary = The name picks the questions, and labels the result.
share-names-same = Everybody gets the same questions here, so the name only labels the result. A farther target, or another search, gives more to choose from.
share-names-label = The name labels the result.
share-scorm = Scores in your gradebook
share-scorm-download = Download SCORM package
share-scorm-note = Upload this SCORM 1.2 zip to your learning platform, such as Moodle. The platform knows each learner, so nobody types a name, and it keeps their progress and score. The problem is always locked.
share-scorm-title = { $exercise }: { $question }
share-no-questions = These searches take no step that can be asked about. Choose another target or search.
