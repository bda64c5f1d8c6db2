// The canvas's colours. They are defined in the stylesheet, so that a host page can change them.

import type { Inks } from '../engine/index.ts';

/** Each has a hidden swatch whose `color` is the stylesheet's variable of that name. */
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

type Colours = Record<(typeof COLOURS)[number], string>;

export interface Palette extends Colours {
  font: string;
  inks: Inks;
}

let latest: { key: string; palette: Palette } | undefined;

export function readPalette(root: ShadowRoot): Palette {
  const swatches = [...(root.getElementById('swatches')?.children ?? [])].map((node) =>
    getComputedStyle(node),
  );
  const values = swatches.map((style) => style.color);
  const font = swatches[0]?.fontFamily ?? 'sans-serif';
  const key = values.join() + font;
  if (latest?.key !== key) {
    const colours = Object.fromEntries(COLOURS.map((name, i) => [name, values[i]])) as Colours;
    latest = { key, palette: mix(colours, font) };
  }
  return latest.palette;
}

/** Lets a canvas do the mixing, since it reads every way of writing a CSS colour. */
function mix(colours: Colours, font: string): Palette {
  const context = scratch(1, 1);
  const all = { ...colours, ground: colours['light-square'], wall: colours.muted };
  const inks = Object.entries(all).map(([name, colour]) => {
    context.fillStyle = colour;
    context.fillRect(0, 0, 1, 1);
    return [name, [...context.getImageData(0, 0, 1, 1).data.slice(0, 3)]];
  });
  return { ...colours, font, inks: Object.fromEntries(inks) };
}

export function scratch(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
