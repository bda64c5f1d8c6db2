// A pane's details in a poster: its data structures, the moves that it tried, and its code.

import {
  apart,
  column,
  type Drawable,
  framed,
  padded,
  row,
  wrapped,
} from '../../draw/poster/layout.ts';
import { type CodeBlock, listing } from '../../draw/poster/listing.ts';
import {
  ENTRY_HEIGHT,
  ENTRY_PADDING,
  entry,
  PANEL_PADDING,
  panel,
} from '../../draw/poster/parts.ts';
import type { Style } from '../../draw/poster/type.ts';
import type { TextStyle } from '../../draw/surface.ts';
import { drawTree } from '../../draw/tree.ts';
import { layOutTree } from '../../draw/tree-layout.ts';
import { type Excerpt, type Item, type Run, variablesIn } from '../../engine/index.ts';
import type { Detail } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { valueText } from '../panels/code.ts';
import { tokensOf } from '../panels/highlight.ts';
import { gapBefore } from '../panels/structure.ts';
import { styleOf, titleOf } from '../panels/tree.ts';
import { type PosterView, proseOf } from './prose.ts';

const GAP = 3;
/** The least room for a search tree, which would shrink to any. */
const TREE_HEIGHT = 220;
/** A list of thousands of obstacles is cut to this many characters. */
const LONGEST_LINE = 200;

/** Text that is as tall as an entry, so that it stands level with one. */
const label = (
  { type }: PosterView,
  text: string,
  style: Style,
  change?: Partial<TextStyle>,
): Drawable | false => !!text && type.line(text, style, change, ENTRY_HEIGHT);

function list(view: PosterView, excerpt: Excerpt, width: number): Drawable {
  const { words, palette } = view;
  const { title, ends, kind, length, items, left } = excerpt;
  const tint = { frontier: palette.frontier, back: palette['back-frontier'], memo: palette.done }[
    kind
  ];
  const named = ({ label: name, detail, fresh, improved }: Item): Drawable =>
    row(
      [
        label(view, name, 'entry'),
        label(view, detail, 'small'),
        fresh &&
          label(
            view,
            words.say(improved ? 'verdict-improved' : 'list-new', { count: 1 }),
            'small',
            { weight: 700 },
          ),
      ],
      4,
    );
  const gap = (position: number): Drawable | false => {
    const [, count] = gapBefore(excerpt, position);
    const text = count > 0 && label(view, words.say('list-more', { count }), 'entry');
    return text && entry(text, palette, { isDashed: true });
  };
  const [front, rear] = ends.map(
    (end) => length > 0 && label(view, words.say(end), 'note', { weight: 650 }),
  );
  const entries = items.flatMap((item, position) => [
    gap(position),
    entry(named(item), palette, {
      tint,
      strength: item.fresh ? 0.42 : 0.14,
      isRound: kind === 'back',
    }),
  ]);
  const heading = [
    label(view, words.say(title), 'strong'),
    label(view, words.say('list-size', { count: length }), 'note'),
    left && row([label(view, words.say('list-left'), 'note'), entry(named(left), palette)], 4),
  ];
  return column(
    [
      wrapped(heading, width, [10, 0]),
      wrapped([front, ...entries, gap(items.length), rear], width, [GAP, GAP]),
    ],
    GAP,
  );
}

function tree(view: PosterView, run: Run, room: number, tall = 0): Drawable {
  const { state, words } = view;
  const shown = run.tree(atOf(state, run));
  const height = Math.max(tall, TREE_HEIGHT) - ENTRY_HEIGHT - GAP;
  const layout = layOutTree(shown, { width: room, height });
  const picture = framed(layout.width, layout.height, (surface) =>
    drawTree(layout, surface, styleOf(view, run)),
  );
  const heading = [
    label(view, words.say(titleOf(shown)), 'strong'),
    shown.note && label(view, words.say(shown.note), 'note'),
  ];
  const centred = padded(picture, [Math.max(0, (room - layout.width) / 2), 0]);
  return column([wrapped(heading, room, [10, 0]), centred], GAP);
}

function structure(view: PosterView, run: Run, width: number): Drawable {
  const { state, type } = view;
  const { lists, rule, decision, offsets } = run.structures(atOf(state, run), state.extent);
  const notes = [decision ?? rule, offsets].map(
    (note) => note && type.paragraph(proseOf(view, note), 'note', width),
  );
  return column(
    [
      run.recurses && tree(view, run, width),
      ...lists.map((excerpt) => list(view, excerpt, width)),
      ...notes,
    ],
    2 * GAP,
  );
}

function moves(view: PosterView, run: Run, width: number): Drawable {
  const { state, words, palette } = view;
  const { tried, shown } = run.frame(atOf(state, run));
  const cells = tried.map(({ jump, name, line, verdict }, index) => {
    const legs = jump.map((leg) => (leg < 0 ? `−${-leg}` : `+${leg}`)).join(' ');
    const isKept = index < shown && (line === 'add' || line === 'meet');
    const move = row(
      [label(view, legs, 'small', { colour: palette.muted }), label(view, name, 'entry')],
      4,
    );
    const outcome = label(view, index < shown ? words.say(verdict) : '…', 'small', {
      weight: isKept ? 700 : 400,
    });
    return (room: number): Drawable =>
      entry(
        apart(move, outcome, room - 2 * ENTRY_PADDING),
        palette,
        isKept ? { tint: palette.frontier, strength: 0.22 } : {},
      );
  });
  const half = Math.floor((width - GAP) / 2);
  const room = cells.every((cell) => cell(0).width <= half) ? half : width;
  const body = tried.length
    ? wrapped(
        cells.map((cell) => cell(room)),
        width,
        [GAP, GAP],
      )
    : label(view, words.say('moves-none'), 'note');
  return column([label(view, words.say('moves'), 'strong'), body], GAP);
}

function code(
  { state, words, type }: PosterView,
  run: Run,
  width: number,
  height?: number,
): Drawable {
  const frame = run.frame(atOf(state, run));
  const source = run.listing(state.options, words.locale);
  const variables = variablesIn(source, frame.variables);
  const blocks = source.map(({ label, text }, index, all): CodeBlock => {
    const isFirst = all.findIndex((block) => block.label === label) === index;
    return {
      lines: text
        .split('\n')
        .map((line) =>
          tokensOf(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)} …` : line),
        ),
      variables: variables
        .filter(({ line }) => isFirst && line === label)
        .map((variable) => valueText(variable, words)),
      mark: label === frame.line ? 'running' : frame.lines.includes(label) ? 'ran' : undefined,
    };
  });
  return listing(type, blocks, width, height);
}

/** It is at least `height` tall, and a listing is cut to that. */
export function detailPanel(
  view: PosterView,
  run: Run,
  detail: Detail,
  width: number,
  height?: number,
): Drawable {
  const inside = (size: number): number => size - 2 * PANEL_PADDING;
  const content = { structure, tree, moves, code }[detail](
    view,
    run,
    inside(width),
    height && inside(height),
  );
  return panel(content, view.palette, width, height);
}
