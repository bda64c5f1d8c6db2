// The canvas's colours. They are defined in the stylesheet, so that a host page can change them.

import { State } from '#bindings';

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

/** Must equal `SHADES` in src/view/raster.rs. */
const SHADES = 32;

type Colours = Record<(typeof COLOURS)[number], string>;

export interface Palette extends Colours {
  font: string;
  /** For each state in turn, its shades from the nearest distance to the farthest, as RGBA bytes. */
  bytes: Uint8Array;
  shade(state: State, value: number, depth: number): string;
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
  const fills: [State, string, fades: boolean][] = [
    [State.Done, colours.done, true],
    [State.MemoHit, colours.done, true],
    [State.BaseCase, colours.done, true],
    [State.BackDone, colours['back-done'], true],
    [State.Frontier, colours.frontier, false],
    [State.OpenCall, colours.frontier, false],
    [State.BackFrontier, colours['back-frontier'], false],
  ];
  const context = scratch(SHADES, fills.length + 1);
  for (const [state, colour, fades] of fills) {
    for (let shade = 0; shade < SHADES; shade++) {
      for (const [fill, alpha] of [
        [colours['light-square'], 1],
        [colour, fades ? 1 - (0.55 * shade) / SHADES : 1],
      ] as const) {
        context.fillStyle = fill;
        context.globalAlpha = alpha;
        context.fillRect(shade, state, 1, 1);
      }
    }
  }
  const bytes = new Uint8Array(context.getImageData(0, 0, SHADES, fills.length + 1).data.buffer);
  const shade = (state: State, value: number, depth: number): string => {
    const index = state * SHADES + Math.floor((Math.min(value, depth) * SHADES) / (depth + 1));
    return `rgb(${bytes.subarray(4 * index, 4 * index + 3).join()})`;
  };
  return { ...colours, font, bytes, shade };
}

export function scratch(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  return canvas.getContext('2d') as CanvasRenderingContext2D;
}
