// Blocked squares that make hard cases.

/** The eight squares from which a knight could land on (x, y). */
export function ring(x: number, y: number): number[][] {
  const signs = [1, -1].flatMap((a) => [1, -1].map((b) => [a, b] as const));
  return signs.flatMap(([a, b]) => [
    [x + a, y + 2 * b],
    [x + 2 * a, y + b],
  ]);
}

/** A problem with 10,000 of them, which starts from (corner, corner). */
export function manyWalls(corner: number): Record<string, unknown> & { blocked: number[][] } {
  return {
    from: [corner, corner],
    to: [corner + 300, corner + 300],
    blocked: Array.from({ length: 10_000 }, (_, i) => [
      corner + 3 * (i % 100) + 2,
      corner + 3 * Math.floor(i / 100) + 3,
    ]),
    algorithms: 'bfs bidirectional astar',
  };
}
