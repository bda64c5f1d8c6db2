// A whole view as one picture, for a file: the question, the panes, their words and the key.

import type { KeyEntry } from '../model/key.ts';
import { drawKeyMark, KEY_SIZE } from './key.ts';
import type { Palette } from './palette.ts';
import { draw, type Scene } from './scene.ts';
import type { Surface, TextStyle } from './surface.ts';
import { type CaptionedNode, drawTree, layOutTree } from './tree.ts';

/** The pieces of a text between which a line may break, each with the space that follows it. */
export type Prose = string[];

export type Block =
  | { kind: 'heading' | 'title' | 'text' | 'note'; prose: Prose; fewestLines?: number }
  | { kind: 'code'; line: string; isRunning: boolean }
  | { kind: 'board'; scene: Scene }
  | { kind: 'bar'; share: number; isOver: boolean; label: string }
  | { kind: 'tree'; nodes: CaptionedNode[] }
  | { kind: 'table'; rows: string[][] }
  | { kind: 'key'; entries: { entry: KeyEntry; label: string }[] };

export interface Poster {
  palette: Palette;
  above: Block[];
  columns: { width: number; blocks: Block[] }[];
  below: Block[];
}

/** Something that has been measured, and can be drawn with its top left at the origin. */
export interface Drawable {
  width: number;
  height: number;
  draw(surface: Surface): void;
}

const MARGIN = 18;
const GAP = 6;
const TABLE_ROW = 24;
const LEADING = 1.35;
const STYLES = {
  heading: [22, 700, 'text'],
  title: [16, 700, 'text'],
  text: [14, 400, 'text'],
  note: [12.5, 400, 'muted'],
} as const;

type Ruler = Pick<Surface, 'measure'>;

function textStyle(style: keyof typeof STYLES, palette: Palette): TextStyle {
  const [size, weight, colour] = STYLES[style];
  return { size, weight, colour: palette[colour], align: 'start' };
}

function wrap(prose: Prose, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  for (const piece of prose) {
    const last = lines.at(-1);
    if (last !== undefined && fits((last + piece).trimEnd())) lines[lines.length - 1] += piece;
    else lines.push(piece);
  }
  return lines.map((line) => line.trimEnd());
}

function keyDrawable(
  block: Block & { kind: 'key' },
  width: number,
  palette: Palette,
  ruler: Ruler,
): Drawable {
  const note = textStyle('note', palette);
  let [x, y] = [0, 0];
  const placed = block.entries.map((item) => {
    const room = KEY_SIZE + 4 + ruler.measure(item.label, note) + 14;
    if (x && x + room > width + 14) [x, y] = [0, y + KEY_SIZE + 4];
    x += room;
    return { ...item, left: x - room, top: y };
  });
  const drawKey = (surface: Surface): void => {
    for (const { entry, label, left, top } of placed) {
      surface.within([left, top, KEY_SIZE, KEY_SIZE], () => drawKeyMark(entry, surface, palette));
      surface.text(label, [left + KEY_SIZE + 4, top + KEY_SIZE / 2], note);
    }
  };
  return { width, height: y + KEY_SIZE, draw: drawKey };
}

/** The first row is the heading. It is as wide as its cells need. */
function tableDrawable(rows: string[][], palette: Palette, ruler: Ruler): Drawable {
  const styleOf = (row: number): TextStyle => textStyle(row ? 'text' : 'note', palette);
  const edges = [0];
  for (const column of rows[0]?.keys() ?? []) {
    const widths = rows.map((cells, row) => ruler.measure(cells[column] ?? '', styleOf(row)));
    edges.push((edges.at(-1) ?? 0) + Math.max(...widths) + MARGIN);
  }
  const width = edges.at(-1) ?? 0;
  const drawTable = (surface: Surface): void => {
    for (const [row, cells] of rows.entries()) {
      const bottom = (row + 1) * TABLE_ROW - 1;
      surface.line(
        [
          [0, bottom],
          [width, bottom],
        ],
        { stroke: palette.muted, alpha: 0.3 },
      );
      for (const [column, cell] of cells.entries()) {
        surface.text(cell, [edges[column] ?? 0, (row + 0.5) * TABLE_ROW], styleOf(row));
      }
    }
  };
  return { width, height: rows.length * TABLE_ROW, draw: drawTable };
}

function drawableOf(block: Block, width: number, palette: Palette, ruler: Ruler): Drawable {
  const drawable = (height: number, draw: Drawable['draw']): Drawable => ({ width, height, draw });
  const note = textStyle('note', palette);
  switch (block.kind) {
    case 'board':
      return drawable(block.scene.height, (surface) => draw(block.scene, surface));
    case 'tree':
      return drawable(layOutTree(block.nodes).height, (surface) =>
        drawTree(block.nodes, surface, palette),
      );
    case 'table':
      return tableDrawable(block.rows, palette, ruler);
    case 'key':
      return keyDrawable(block, width, palette, ruler);
    case 'code':
      return drawable(11, (surface) => {
        if (block.isRunning) surface.rect([0, 0, 3, 11], { fill: palette.frontier });
        const style = {
          ...note,
          size: 10,
          colour: palette.text,
          weight: block.isRunning ? 700 : 400,
        };
        surface.text(block.line.trim(), [6 + 5 * block.line.search(/\S|$/), 5], style);
      });
    case 'bar':
      return drawable(18, (surface) => {
        const length = Math.max(0, width - 120);
        surface.rect([0, 5, length, 8], { fill: palette['dark-square'] }, 4);
        surface.rect(
          [0, 5, length * block.share, 8],
          { fill: block.isOver ? palette.target : palette.done },
          4,
        );
        surface.text(block.label, [width, 9], { ...textStyle('text', palette), align: 'end' });
      });
    default: {
      const style = textStyle(block.kind, palette);
      const lines = wrap(block.prose, (line) => ruler.measure(line, style) <= width);
      const leading = style.size * LEADING;
      return drawable(Math.max(lines.length, block.fewestLines ?? 0) * leading, (surface) => {
        for (const [row, line] of lines.entries())
          surface.text(line, [0, (row + 0.5) * leading], style);
      });
    }
  }
}

/** Drawables one after another, down the page or across it. */
function joined(drawables: Drawable[], way: 'down' | 'across', gap: number): Drawable {
  const [along, athwart] =
    way === 'down' ? (['height', 'width'] as const) : (['width', 'height'] as const);
  const filled = drawables.filter((drawable) => drawable.height > 0);
  const length = filled.reduce(
    (sum, drawable) => sum + drawable[along] + gap,
    filled.length && -gap,
  );
  const breadth = Math.max(0, ...filled.map((drawable) => drawable[athwart]));
  return {
    ...(way === 'down' ? { width: breadth, height: length } : { width: length, height: breadth }),
    draw(surface) {
      let offset = 0;
      for (const { width, height, draw } of filled) {
        surface.within(
          way === 'down' ? [0, offset, width, height] : [offset, 0, width, height],
          () => draw(surface),
        );
        offset += (way === 'down' ? height : width) + gap;
      }
    },
  };
}

/** Room that `leastHeight` adds goes under the panes, so that a film's key holds still. */
export function layOutPoster(
  { palette, above, columns, below }: Poster,
  ruler: Ruler,
  leastHeight = 0,
): Drawable {
  const stack = (blocks: Block[], least: number): Drawable => {
    const trees = blocks.map((block) =>
      block.kind === 'tree' ? layOutTree(block.nodes).width : 0,
    );
    const width = Math.max(least, ...trees);
    return joined(
      blocks.map((block) => drawableOf(block, width, palette, ruler)),
      'down',
      GAP,
    );
  };
  const middle = joined(
    columns.map(({ blocks, width }) => stack(blocks, width)),
    'across',
    MARGIN,
  );
  const across = Math.max(middle.width, columns[0]?.width ?? 0);
  const parts = [stack(above, across), middle, stack(below, across)];
  middle.height += Math.max(0, leastHeight - 2 * MARGIN - joined(parts, 'down', 2 * GAP).height);
  const all = joined(parts, 'down', 2 * GAP);
  const [width, height] = [all.width + 2 * MARGIN, all.height + 2 * MARGIN].map(Math.ceil) as [
    number,
    number,
  ];
  return {
    width,
    height,
    draw(surface) {
      surface.rect([0, 0, width, height], { fill: palette.surface });
      surface.within([MARGIN, MARGIN, all.width, all.height], () => all.draw(surface));
    },
  };
}
