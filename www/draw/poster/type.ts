// Text as drawables, in the screen's styles.

import type { Palette } from '../palette.ts';
import type { Surface, TextStyle } from '../surface.ts';
import { atLeast, column, type Drawable } from './layout.ts';

/** The pieces of a text between which a line may break, each with the space that follows it. */
export type Prose = string[];

const LEADING = 1.35;
const MONOSPACE = 'ui-monospace, "Cascadia Mono", "DejaVu Sans Mono", monospace';
const STYLES = {
  heading: [22, 700, 'text'],
  title: [16, 700, 'text'],
  strong: [14, 700, 'text'],
  text: [14, 400, 'text'],
  note: [12.5, 400, 'muted'],
  entry: [12.5, 400, 'text'],
  small: [10.5, 400, 'text'],
  code: [12, 400, 'text', MONOSPACE],
} as const;

export type Style = keyof typeof STYLES;

export const isDark = ({ fillColours }: Palette): boolean => fillColours.ground[1] < 128;

export class Typesetter {
  constructor(
    readonly palette: Palette,
    private readonly ruler: Pick<Surface, 'measure'>,
  ) {}

  /** One line. Spaces at its ends take room, but are not drawn, since SVG would drop them. */
  line(text: string, name: Style, change: Partial<TextStyle> = {}, height?: number): Drawable {
    const style = { ...this.#style(name), ...change };
    const tall = height ?? style.size * LEADING;
    const indent = this.ruler.measure(text.slice(0, text.length - text.trimStart().length), style);
    return {
      width: this.ruler.measure(text, style),
      height: tall,
      draw(surface, [x, y]) {
        if (text.trim()) surface.text(text.trim(), [x + indent, y + tall / 2], style);
      },
    };
  }

  paragraph(prose: Prose, name: Style, width: number, fewestLines = 0): Drawable {
    const style = this.#style(name);
    const fits = (line: string): boolean => this.ruler.measure(line.trimEnd(), style) <= width;
    const lines: string[] = [];
    // A word that is longer than a line breaks anywhere.
    for (const piece of prose.flatMap((word) => (fits(word) ? word : [...word]))) {
      const last = lines.at(-1);
      if (last !== undefined && fits(last + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece);
    }
    const text = column(lines.map((line) => this.line(line.trimEnd(), name)));
    return atLeast(text, 0, fewestLines * style.size * LEADING);
  }

  #style(name: Style): TextStyle {
    const [size, weight, colour, family] = STYLES[name];
    return { size, weight, colour: this.palette[colour], family, align: 'start' };
  }
}
