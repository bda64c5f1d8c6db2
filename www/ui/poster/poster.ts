// A view as one picture, for a file: the question, the panes, their words and the key.

import { message, paragraph } from '../../base/messages.ts';
import { CanvasSurface, offscreenContext } from '../../draw/canvas.ts';
import { atLeast, column, type Drawable, onGround, padded } from '../../draw/poster/layout.ts';
import { key, table } from '../../draw/poster/parts.ts';
import { Typesetter } from '../../draw/poster/type.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { questionOf } from '../../model/exercise.ts';
import { fullKey } from '../../model/key.ts';
import { captionOf } from '../../model/timeline.ts';
import { framingOf } from '../board/painter.ts';
import { verdictIn } from '../frame/brief.ts';
import { questionIn } from '../frame/header.ts';
import { costTable } from '../panels/cost.ts';
import type { View } from '../view.ts';
import { type Content, panes } from './panes.ts';
import { type PosterView, proseOf } from './prose.ts';

export const MARGIN = 18;
export const SECTION_GAP = 12;
const GAP = 6;
/** The side of a board that is not laid out anywhere, and the width of a column of details. */
const SIDE = 420;

export function posterViewOf(view: View): PosterView {
  const ruler = new CanvasSurface(offscreenContext(1, 1), view.palette.font);
  return { ...view, type: new Typesetter(view.palette, ruler) };
}

/** A search that does not apply has a shorter row, and no place in a picture. */
function comparison(view: View): string[][] {
  const rows = costTable(view);
  return rows.filter(({ length }) => length === rows[0]?.length);
}

/** The question, and the comparison if that is open. */
export function head(view: PosterView, content: Content, width: number): Drawable {
  const { state, words, type } = view;
  const { options, race, exercise, paths } = state;
  if (content !== 'whole' || !race) return column([]);
  const question = questionIn(state, race, 'question', race.board.name(options.to));
  const isCompared = !exercise && options.panels.includes('cost');
  return column(
    [
      !options.hide.includes('title') && type.paragraph(proseOf(view, question), 'heading', width),
      isCompared && table(type, comparison(view)),
      isCompared &&
        options.paths &&
        paths &&
        type.line(words.say('paths-count', { count: paths.count }), 'text'),
    ],
    GAP,
  );
}

/** The verdict, an exercise's question or the author's caption, and the key. */
export function foot(view: PosterView, content: Content, width: number): Drawable {
  const { state, words, type, children } = view;
  if (content !== 'whole') return column([]);
  const value = children.captions[captionOf(state)]?.textContent?.replace(/\s+/g, ' ').trim();
  const remarks = [
    verdictIn(state),
    questionOf(state.exercise)?.prompt,
    value && message('verbatim', { value }),
  ];
  const text = proseOf(view, paragraph(remarks.flatMap((remark) => remark || [])));
  const entries = fullKey(state).map((entry) => ({ entry, label: words.say(`key-${entry}`) }));
  const hasKey = state.options.panels.includes('legend') && state.options.mode !== 'solve';
  return column([type.paragraph(text, 'text', width), hasKey && key(type, entries, width)], GAP);
}

/** The sections one under another, on a sheet of at least this size. */
export function sheet({ palette }: View, sections: Drawable[], width = 0, height = 0): Drawable {
  const filled = padded(column(sections, SECTION_GAP), [MARGIN, MARGIN]);
  const whole = atLeast(
    filled,
    Math.max(width, Math.ceil(filled.width)),
    Math.max(height, Math.ceil(filled.height)),
  );
  return onGround(whole, (surface, box) => surface.rect(box, { fill: palette.surface }));
}

export function svgOf(poster: Drawable, { palette }: View): string {
  const surface = new SvgSurface(poster.width, poster.height, palette.font);
  poster.draw(surface, [0, 0]);
  return new XMLSerializer().serializeToString(surface.root);
}

/** The whole view, with boards of the size that they have on screen. */
export function posterSvg(screen: View): string {
  const { host, state, words } = screen;
  if (!host.isConnected) throw new Error(words.say('export-detached'));
  const canvas = host.shadowRoot?.querySelector<HTMLCanvasElement>('.pane canvas');
  const { width, height } = canvas?.clientHeight
    ? framingOf(state, canvas)
    : { width: SIDE, height: SIDE };
  const view = posterViewOf(screen);
  const middle = panes(view, 'whole', {
    width,
    boardHeight: height,
    asideWidth: SIDE,
    listingWidth: SIDE,
  });
  const across = Math.max(width, middle.width);
  return svgOf(
    sheet(view, [head(view, 'whole', across), middle, foot(view, 'whole', across)]),
    view,
  );
}
