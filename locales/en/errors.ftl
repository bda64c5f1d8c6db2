### Why a problem or a search is refused.
### $reader is "program" or "person". A program's text follows the option's name and a colon.

error-memory = There is not enough memory for this search. Choose a nearer target.
error-worded = { $text }
