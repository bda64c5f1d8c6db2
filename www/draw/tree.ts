// A tree of squares or of calls, in the board's colours.

import { clamp, type Point } from '../base/geometry.ts';
import type { Message } from '../base/messages.ts';
import { ON_BRIGHT, type Palette } from './palette.ts';
import type { ShapeStyle, Surface } from './surface.ts';
import { PILL, type PlacedNode, type TreeLayout } from './tree-layout.ts';

export interface TreeStyle {
  palette: Palette;
  /** The colour of the route. */
  route: string;
  say(caption: Message): string;
}

/** A node's shape, and the colour of its label. */
function inkOf(node: PlacedNode, { palette, route }: TreeStyle): [ShapeStyle, string] {
  if (node.isOnRoute) return [{ fill: route }, palette.surface];
  if (node.isCurrent) return [{ fill: palette.text }, palette.surface];
  const outlined = { fill: palette.surface, stroke: palette.text };
  switch (node.state) {
    case 'base-case':
      return [outlined, palette.text];
    case 'memo-hit':
      return [{ ...outlined, dash: [3, 2] }, palette.text];
    case 'done':
    case 'back-done':
      return [{ fill: palette[node.state] }, palette.text];
    case 'back-frontier':
      return [{ fill: palette[node.state] }, ON_BRIGHT];
    default:
      return [{ fill: palette.frontier }, ON_BRIGHT];
  }
}

/** A node with its label inside, whatever room it has. */
export function drawPill(node: PlacedNode, surface: Surface, style: TreeStyle): void {
  const [[x, y], [ink, colour]] = [node.at, inkOf(node, style)];
  surface.rect([x - node.half, y - PILL, 2 * node.half, 2 * PILL], ink, ink.stroke ? 2 : PILL);
  surface.text(node.label, node.at, { size: 12, colour, weight: 400 });
}

export function drawTree(layout: TreeLayout, surface: Surface, style: TreeStyle): void {
  const { nodes, levels, pitch, row, width, hasCaptions } = layout;
  const { palette, route, say } = style;
  const radius = clamp(Math.min(pitch, row) / 2 - 0.8, 2, 5.5);
  const captionOf = ({ caption, look }: PlacedNode): string =>
    caption && hasCaptions && look === 'pill' ? say(caption) : '';
  const foot = (node: PlacedNode): Point => [
    node.at[0],
    node.at[1] + (captionOf(node) ? PILL + 13 : 0),
  ];

  for (const [depth, y] of levels) {
    surface.line(
      [
        [0, y],
        [width, y],
      ],
      { stroke: palette.muted, alpha: 0.12 },
    );
    const type = { size: 11, colour: palette.muted, weight: 400, align: 'start' } as const;
    surface.text(String(depth), [1, y], type);
  }
  for (const node of nodes) {
    const parent = nodes[node.parent ?? -1];
    const ink = node.isOnRoute ? { stroke: route, width: 2.5 } : { stroke: palette.muted };
    if (parent) surface.line([foot(parent), node.at], ink);
  }
  for (const node of nodes) {
    const [[x, y], caption] = [node.at, captionOf(node)];
    if (node.look === 'pill') drawPill(node, surface, style);
    else surface.circle(node.at, radius, inkOf(node, style)[0]);
    if (node.look === 'named' && !node.isCurrent) {
      const type = { size: 11, colour: palette.text, weight: 400, align: 'start' } as const;
      surface.text(node.label, [x + radius + 4, y], type);
    }
    if (caption)
      surface.text(caption, [x, y + 17], { size: 11, colour: palette.text, weight: 650 });
  }
  // A call's caption says that it is folded. A square gets a small wedge under it.
  for (const node of nodes.filter(({ folded }) => folded && !layout.isOfCalls)) {
    const [x, y] = foot(node);
    const top = y + (captionOf(node) ? 1 : node.look === 'pill' ? PILL + 1 : radius + 1);
    const side = Math.min(4, radius);
    const wedge: Point[] = [
      [x, top],
      [x + side, top + 1.7 * side],
      [x - side, top + 1.7 * side],
    ];
    surface.line(wedge, { fill: palette.muted, alpha: 0.6 }, true);
  }
  for (const node of nodes.filter(({ isCurrent, look }) => isCurrent && look !== 'pill')) {
    drawPill(node, surface, style);
  }
}
