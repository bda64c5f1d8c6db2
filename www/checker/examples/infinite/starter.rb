def min_knight_moves(x, y)
  walk = x.abs + y.abs
  (walk + 2) / 3
end
