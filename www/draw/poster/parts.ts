// The element's panels, entries, bars, table and key, as drawables that look like them.

import type { KeyEntry } from '../../model/key.ts';
import { drawKeyMark, KEY_SIZE } from '../key.ts';
import type { Palette } from '../palette.ts';
import {
  apart,
  atLeast,
  column,
  type Drawable,
  framed,
  onGround,
  padded,
  row,
  space,
  wrapped,
} from './layout.ts';
import type { Typesetter } from './type.ts';

export const PANEL_PADDING = 10;
export const ENTRY_PADDING = 5;
export const ENTRY_HEIGHT = 23;
const TABLE_ROW = 24;
const TABLE_GAP = 18;
const BAR_LABEL = 120;

/** `width` and `height` are those of the outside. */
export function panel(content: Drawable, palette: Palette, width: number, height = 0): Drawable {
  const outside = atLeast(padded(content, [PANEL_PADDING, PANEL_PADDING]), width, height);
  return onGround(outside, (surface, box) =>
    surface.rect(box, { fill: palette.text, alpha: 0.045 }, 10),
  );
}

export interface EntryStyle {
  tint?: string;
  /** How much of the tint fills it. */
  strength?: number;
  isDashed?: boolean;
  isRound?: boolean;
}

/** One square of a list, or one tried move. */
export function entry(content: Drawable, palette: Palette, style: EntryStyle = {}): Drawable {
  const { tint, strength = 0.14, isDashed, isRound } = style;
  const radius = isRound ? ENTRY_HEIGHT / 2 : 4;
  const border = { stroke: tint ?? palette.text, alpha: tint ? 1 : 0.2 };
  return onGround(padded(content, [ENTRY_PADDING, 0]), (surface, box) => {
    surface.rect(box, { fill: palette.surface }, radius);
    if (tint) surface.rect(box, { fill: tint, alpha: strength }, radius);
    surface.rect(box, { ...border, dash: isDashed ? [2, 3] : [] }, radius);
  });
}

export function workBar(
  type: Typesetter,
  { share, isOver, label }: { share: number; isOver: boolean; label: string },
  width: number,
): Drawable {
  const { palette } = type;
  const length = Math.max(0, width - BAR_LABEL);
  const bar = onGround(space(length, 18), (surface, [x, y]) => {
    surface.rect([x, y + 5, length, 8], { fill: palette['dark-square'] }, 4);
    const fill = isOver ? palette.target : palette.done;
    surface.rect([x, y + 5, length * share, 8], { fill }, 4);
  });
  return apart(bar, type.line(label, 'text'), width);
}

/** The first row is the heading. It is as wide as its cells need. */
export function table(type: Typesetter, rows: string[][]): Drawable {
  const cells = rows.map((texts, index) =>
    texts.map((text) => type.line(text, index ? 'text' : 'note', {}, TABLE_ROW)),
  );
  const widths = (rows[0] ?? []).map(
    (_, index) => TABLE_GAP + Math.max(...cells.map((line) => line[index]?.width ?? 0)),
  );
  const ruled = (line: Drawable[]): Drawable =>
    onGround(
      row(widths.map((width, index) => atLeast(line[index] ?? space(0, TABLE_ROW), width))),
      (surface, [x, y, width, height]) =>
        surface.rect([x, y + height - 1, width, 1], { fill: type.palette.muted, alpha: 0.3 }),
    );
  return column(cells.map(ruled));
}

export function key(
  type: Typesetter,
  entries: { entry: KeyEntry; label: string }[],
  width: number,
): Drawable {
  const items = entries.map(({ entry, label }) => {
    const mark = framed(KEY_SIZE, KEY_SIZE, (surface) => drawKeyMark(entry, surface, type.palette));
    return row([mark, type.line(label, 'note', {}, KEY_SIZE)], 4);
  });
  return wrapped(items, width, [14, 4]);
}
