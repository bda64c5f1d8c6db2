// The picture's colours. They are defined in the stylesheet, so that a host page can change them.

import type { Inks, Rgb } from '../engine/index.ts';
import { scratch } from './canvas.ts';

export const COLOURS = [
  'surface',
  'text',
  'muted',
  'light-square',
  'dark-square',
  'done',
  'frontier',
  'back-done',
  'back-frontier',
  'target',
  'wrong',
] as const;

export type Colours = Record<(typeof COLOURS)[number], string>;

export interface Palette extends Colours {
  font: string;
  /** The same colours as numbers, for Rust to shade. */
  inks: Inks;
}

/** The frontier's colours are bright in both themes, so what is written on them is always dark. */
export const ON_BRIGHT = '#2a1d02';

export const css = (rgb: Rgb): string => `rgb(${rgb.join()})`;

/** Lets a canvas read the colours, since it knows every way of writing one. */
function inksOf(colours: Colours): Inks {
  const { done, frontier, target, wrong, muted: wall, 'light-square': ground } = colours;
  const backs = { 'back-done': colours['back-done'], 'back-frontier': colours['back-frontier'] };
  const named = Object.entries({ ground, done, frontier, ...backs, wall, target, wrong });
  const context = scratch(named.length, 1);
  for (const [index, [, colour]] of named.entries()) {
    for (context.fillStyle of [colours.surface, ground, colour]) context.fillRect(index, 0, 1, 1);
  }
  const { data } = context.getImageData(0, 0, named.length, 1);
  const entries = named.map(([name], index) => [name, [...data.slice(4 * index, 4 * index + 3)]]);
  return Object.fromEntries(entries);
}

export function paletteOf(colours: Colours, font: string): Palette {
  return { ...colours, font, inks: inksOf(colours) };
}
