// A recursion tree: arguments in each node, and the returned value under it.

import type { Point } from '../base/geometry.ts';
import type { TreeNode } from '../engine/index.ts';
import { ON_BRIGHT, type Palette } from './palette.ts';
import type { Surface } from './surface.ts';

export type CaptionedNode = TreeNode & { caption: string };

export interface TreeLayout {
  /** Half a node's width. */
  half: number;
  points: Point[];
  edges: Point[][];
  width: number;
  height: number;
}

const ROW = 46;

/** Leaves take the next free column; a parent sits over the middle of its children. */
export function layOutTree(nodes: TreeNode[]): TreeLayout {
  const half = 8 + 3.4 * Math.max(4, ...nodes.map(({ label }) => label.length));
  const pitch = 2 * half + 12;
  const points: Point[] = [];
  let leaves = 0;
  const place = (index: number, row: number): number => {
    const children = nodes.flatMap(({ parent }, child) =>
      parent === index ? place(child, row + 1) : [],
    );
    const column = children.length ? (Math.min(...children) + Math.max(...children)) / 2 : leaves++;
    points[index] = [(column + 0.5) * pitch, 12 + row * ROW];
    return column;
  };
  if (nodes.length) place(0, 0);

  const edges = nodes.flatMap(({ parent }, index): Point[][] => {
    const [from, to] = [points[parent ?? -1], points[index]];
    return from && to
      ? [
          [
            [from[0], from[1] + 23],
            [to[0], to[1] - 10],
          ],
        ]
      : [];
  });
  const height = Math.max(0, ...points.map(([, y]) => y + 28));
  return { half, points, edges, width: Math.max(1, leaves) * pitch, height };
}

export function drawTree(nodes: CaptionedNode[], surface: Surface, palette: Palette): void {
  const { half, points, edges } = layOutTree(nodes);
  for (const ends of edges) surface.line(ends, { stroke: palette.muted });
  for (const [index, { label, kind, value, current, caption }] of nodes.entries()) {
    const [x, y] = points[index] as Point;
    const isCall = kind === 'call';
    const [fill, colour] = current
      ? [palette.text, palette.surface]
      : value === null
        ? [palette.frontier, ON_BRIGHT]
        : [isCall ? palette.done : palette.surface, palette.text];
    const ink = {
      fill,
      stroke: isCall ? undefined : palette.text,
      alpha: fill === palette.done ? 0.55 : 1,
      dash: kind === 'memo' ? [3, 2] : [],
    };
    surface.rect([x - half, y - 10, 2 * half, 20], ink, isCall ? 10 : 2);
    surface.text(label, [x, y], { size: 12, colour, weight: 400 });
    surface.text(caption, [x, y + 17], { size: 11, colour: palette.text, weight: 650 });
  }
}
