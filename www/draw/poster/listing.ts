// A listing as a drawable: coloured, with this step's lines marked and its variables beside them.

import { clamp } from '../../base/geometry.ts';
import {
  apart,
  atLeast,
  column,
  type Drawable,
  lines,
  onGround,
  padded,
  row,
  space,
} from './layout.ts';
import { isDark, type Typesetter } from './type.ts';

export interface CodeBlock {
  /** Each line's tokens. */
  lines: { text: string; kind?: string }[][];
  variables: string[];
  mark?: 'running' | 'ran';
}

const LINE = 17;
const PADDING = 8;
/** The listing's own colours, on a light and on a dark ground. */
const INKS: Record<string, [string, string]> = {
  keyword: ['#8a24a8', '#e3b0ff'],
  class: ['#14559f', '#9cc8ff'],
};

function inkOf({ palette }: Typesetter, kind = ''): string {
  const others: Record<string, string> = { string: palette.target, comment: palette.muted };
  return INKS[kind]?.[Number(isDark(palette))] ?? others[kind] ?? palette.text;
}

/** A long line wraps at spaces with a hanging indent, so that its depth still shows. */
function sourceRows(type: Typesetter, tokens: CodeBlock['lines'][0], width: number): Drawable[] {
  const words: Drawable[][] = [];
  let isBetweenWords = true;
  for (const { text, kind } of tokens) {
    for (const piece of text.split(/(?<= )(?=\S)/)) {
      if (isBetweenWords) words.push([]);
      words.at(-1)?.push(type.line(piece, 'code', { colour: inkOf(type, kind) }, LINE));
      isBetweenWords = piece.endsWith(' ');
    }
  }
  const depth = Math.max(
    0,
    tokens
      .map(({ text }) => text)
      .join('')
      .search(/\S/),
  );
  const hang = type.line(' '.repeat(depth + 3), 'code', {}, LINE);
  // A word that is longer than a line breaks between its tokens.
  const unbroken = words.flatMap((word) =>
    row(word).width > width - hang.width ? word : row(word),
  );
  const rows = lines(unbroken, width, 0, hang.width).map((line, index) =>
    row([index > 0 && hang, ...line]),
  );
  return rows.length ? rows : [space(0, LINE)];
}

function variableRows(type: Typesetter, variables: string[], width: number): Drawable[] {
  const { palette } = type;
  const badges = variables.map((text) => {
    const label = type.line(text, 'code', { size: 11, colour: palette.surface }, LINE);
    return onGround(padded(label, [4, 0]), (surface, box) =>
      surface.rect(box, { fill: palette.text }, 4),
    );
  });
  return lines(badges, width, 4).map((line) => apart(space(0, LINE), row(line, 4), width));
}

/** Given a height, it shows as many lines around the running one as fit. */
export function listing(
  type: Typesetter,
  blocks: CodeBlock[],
  width: number,
  height?: number,
): Drawable {
  const { palette } = type;
  const inner = width - 2 * PADDING;
  const rows = blocks.flatMap(({ lines, variables, mark }) =>
    [
      ...variableRows(type, variables, inner),
      ...lines.flatMap((tokens) => sourceRows(type, tokens, inner)),
    ].map((content) => ({ content, mark })),
  );
  const count = height === undefined ? rows.length : Math.floor(height / LINE);
  const running = rows.findIndex(({ mark }) => mark === 'running');
  const first = clamp(running - Math.floor(count / 3), 0, Math.max(0, rows.length - count));
  const shown = rows.slice(first, first + count).map(({ content, mark }) =>
    onGround(atLeast(padded(content, [PADDING, 0]), width), (surface, [x, y, ...size]) => {
      if (!mark) return;
      const [fill, isRunning] = [palette.frontier, mark === 'running'];
      surface.rect([x, y, ...size], { fill, alpha: isRunning ? 0.2 : 0.08 });
      surface.rect([x, y, 4, size[1]], { fill, alpha: isRunning ? 1 : 0.4 });
    }),
  );
  return onGround(atLeast(column(shown), width, height), (surface, box) =>
    surface.rect(box, { fill: palette.surface }, 6),
  );
}
