// The clock that a learner's code is timed by.

/** Tests set this global, to wait less for code that hangs and more on a busy machine. */
const RATE = Symbol.for('knight-moves.judge-clock-rate');

/** How many of the judge's seconds pass in a real one. */
export function clockRate(): number {
  return (globalThis as { [RATE]?: number })[RATE] ?? 1;
}
