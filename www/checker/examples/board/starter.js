function minSteps(start, end, n) {
  const walk = Math.abs(end[0] - start[0]) + Math.abs(end[1] - start[1]);
  return Math.ceil(walk / 3);
}
