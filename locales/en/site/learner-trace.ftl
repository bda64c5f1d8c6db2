### For a program whose touches are only watched.

outside-step = A step is one touch of a square.
outside-cost = not known
begin-touches = No square has been touched yet.
step-touch = { $times ->
    [1] { $square } is touched for the first time.
   *[other] { $square } is touched again: { $times } times so far.
}
inspect-touched = { $times ->
    [one] It is touched once.
   *[other] It is touched { $times } times.
}
key-again = visited again
key-full-again = Visited again: hotter with each visit
