// Boxes for a picture that is saved to a file, where there is no CSS to lay them out.

import type { Point } from '../../base/geometry.ts';
import type { Box, Surface } from '../surface.ts';

/** Something that has been measured, and can be drawn with its top left at the origin. */
export interface Drawable {
  width: number;
  height: number;
  draw(surface: Surface, at: Point): void;
}

type Optional = Drawable | false | null | undefined;

const present = (items: Optional[]): Drawable[] =>
  items.filter((item): item is Drawable => !!item && item.height > 0);

export const space = (width: number, height: number): Drawable => ({ width, height, draw() {} });

/** Items at these places, in a box that just holds them. */
export function group(placed: [Drawable, Point][]): Drawable {
  return {
    width: Math.max(0, ...placed.map(([{ width }, [x]]) => x + width)),
    height: Math.max(0, ...placed.map(([{ height }, [, y]]) => y + height)),
    draw(surface, [left, top]) {
      for (const [item, [x, y]] of placed) item.draw(surface, [left + x, top + y]);
    },
  };
}

export function column(items: Optional[], gap = 0): Drawable {
  let y = 0;
  return group(
    present(items).map((item) => {
      y += item.height + gap;
      return [item, [0, y - item.height - gap]];
    }),
  );
}

export function row(items: Optional[], gap = 0): Drawable {
  let x = 0;
  return group(
    present(items).map((item) => {
      x += item.width + gap;
      return [item, [x - item.width - gap, 0]];
    }),
  );
}

/** Two items at the ends of a line. */
export function apart(first: Drawable, last: Optional, width: number): Drawable {
  return row([first, last && space(Math.max(4, width - first.width - last.width), 1), last]);
}

/** Lines of items, each with as many as fit. Those after the first have `hang` less room. */
export function lines(items: Drawable[], width: number, gap = 0, hang = 0): Drawable[][] {
  const filled: Drawable[][] = [];
  let room = 0;
  for (const item of items) {
    if (!filled.length || item.width > room) room = width - (filled.push([]) > 1 ? hang : 0);
    filled.at(-1)?.push(item);
    room -= item.width + gap;
  }
  return filled;
}

export function wrapped(items: Optional[], width: number, [across, down]: Point): Drawable {
  const rows = lines(present(items), width, across).map((line) => row(line, across));
  return column(rows, down);
}

/** The same in a box of at least this size. */
export function atLeast(item: Drawable, width: number, height = 0): Drawable {
  return { ...item, width: Math.max(item.width, width), height: Math.max(item.height, height) };
}

export function padded(item: Drawable, [x, y]: Point): Drawable {
  return atLeast(group([[item, [x, y]]]), item.width + 2 * x, item.height + 2 * y);
}

export function onGround(item: Drawable, paint: (surface: Surface, box: Box) => void): Drawable {
  return {
    ...item,
    draw(surface, at) {
      paint(surface, [...at, item.width, item.height]);
      item.draw(surface, at);
    },
  };
}

/** A picture that draws itself from its own origin, cut to this size. */
export function framed(width: number, height: number, draw: (surface: Surface) => void): Drawable {
  return {
    width,
    height,
    draw: (surface, at) => surface.within([...at, width, height], () => draw(surface)),
  };
}
