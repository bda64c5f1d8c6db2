// The picture's colours. They are defined in the stylesheet, so that a host page can change them.

import type { FillColours, Rgb } from '../engine/index.ts';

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
  'mud',
  'target',
  'wrong',
] as const;

export type Colours = Record<(typeof COLOURS)[number], string>;

export interface Palette extends Colours {
  font: string;
  /** The same colours as numbers, for Rust to shade. */
  fillColours: FillColours;
}

/** The frontier's colours are bright in both themes, so what is written on them is always dark. */
export const ON_BRIGHT = '#2a1d02';

export const css = (rgb: Rgb): string => `rgb(${rgb.join()})`;

/** Red, green and blue from 0 to 255, and alpha from 0 to 1. */
export type Rgba = [...Rgb, number];

export function over(under: Rgb, colour: Rgba): Rgb {
  return under.map((value, i) =>
    Math.round(value + ((colour[i] as number) - value) * colour[3]),
  ) as Rgb;
}

export function paletteOf(colours: Record<keyof Colours, Rgba>, font: string): Palette {
  const ground = over(over([255, 255, 255], colours.surface), colours['light-square']);
  const each = <Value>(make: (colour: Rgba) => Value): Record<keyof Colours, Value> =>
    Object.fromEntries(COLOURS.map((name) => [name, make(colours[name])])) as Record<
      keyof Colours,
      Value
    >;
  const fillColours = each((colour) => over(ground, colour));
  // Older notations, since exported SVG is opened in programs that know no others.
  const written = each((colour) =>
    colour[3] < 1 ? `rgba(${colour.join()})` : `rgb(${colour.slice(0, 3).join()})`,
  );
  return { ...written, font, fillColours: { ...fillColours, ground, wall: fillColours.muted } };
}

export const brightness = ([red = 0, green = 0, blue = 0]: readonly number[]): number =>
  0.3 * red + 0.59 * green + 0.11 * blue;
