// The panes of a poster: each search's board, with its words and its details.

import { message } from '../../base/messages.ts';
import { column, type Drawable, framed, row, space } from '../../draw/poster/layout.ts';
import { workBar } from '../../draw/poster/parts.ts';
import { draw } from '../../draw/scene.ts';
import type { Lane } from '../../engine/index.ts';
import { cameraOf } from '../../model/camera.ts';
import { type Detail, detailsOf, isNarrated, lanesOf } from '../../model/state.ts';
import { sceneOf } from '../board/scenes.ts';
import { frameOf, nameOfPane, shareOfWork } from '../frame/pane.ts';
import { routeText } from '../frame/route.ts';
import { detailPanel } from './details.ts';
import { type PosterView, proseOf } from './prose.ts';

/** How much of a view a poster shows. */
export type Content = 'board' | 'structure' | 'whole';

export interface Sizes {
  /** The width of a pane, and the height of its board. */
  width: number;
  boardHeight: number;
  /** The size of a column of details beside a lone board. With no height, it takes what it needs. */
  asideWidth: number;
  asideHeight?: number;
  /** The width of the column that has the code. */
  listingWidth: number;
}

export const PANE_GAP = 18;
const GAP = 6;
/** More panes than this take two rows. */
const MOST_ABREAST = 4;

function detailsIn({ state }: PosterView, content: Content, lane: Lane): Detail[] {
  const open = detailsOf(state, lane);
  if (content === 'whole') return open;
  if (content === 'board' || state.exercise) return [];
  // An open tree counts as the search's structure.
  if (open.includes('tree')) return open.filter((id) => id === 'structure' || id === 'tree');
  return lane.run?.details.includes('structure') ? ['structure'] : [];
}

/** As on screen, a lone pane has its details beside it, and the code in a column of its own. */
function asidesOf(view: PosterView, content: Content): Detail[][] {
  const [lane, ...others] = lanesOf(view.state);
  if (!lane || others.length) return [];
  const open = detailsIn(view, content, lane);
  const columns = [open.filter((id) => id !== 'code'), open.filter((id) => id === 'code')];
  return columns.filter(({ length }) => length);
}

export const hasBoards = ({ state }: PosterView, content: Content): boolean =>
  content !== 'whole' || !state.options.hide.includes('board');

export const hasListingAside = (view: PosterView, content: Content): boolean =>
  asidesOf(view, content).flat().includes('code');

export function gridOf(view: PosterView, content: Content): { columns: number; rows: number } {
  const count = lanesOf(view.state).length;
  const rows = count > MOST_ABREAST ? 2 : 1;
  const asides = asidesOf(view, content).length;
  const isAsideOnly = asides > 0 && !hasBoards(view, content);
  return { columns: isAsideOnly ? asides : Math.ceil(count / rows) + asides, rows };
}

function board({ state, palette, words }: PosterView, lane: Lane, sizes: Sizes): Drawable {
  const { width, boardHeight: height } = sizes;
  const framing = {
    camera: cameraOf(state),
    width,
    height,
    hasAxes: !state.options.hide.includes('axes'),
  };
  return framed(width, height, (surface) =>
    draw(sceneOf(state, lane, framing, palette, words), surface),
  );
}

/** A board with its title, its work and its sentence. Alone, it has a title only to tell it from others. */
function main(view: PosterView, content: Content, lane: Lane, sizes: Sizes): Drawable {
  const { state, words, type } = view;
  const { hide, returns } = state.options;
  const [{ run }, { width }, frame, lanes] = [lane, sizes, frameOf(state, lane), lanesOf(state)];
  const name = nameOfPane(state, lane);
  const named =
    run && frame?.finished ? message('poster-title', { name, answer: run.answer }) : name;
  // A longer route's title may wrap, and the boards must stay level.
  const titleLines = lanes.length > 1 && lanes.some(({ run }) => run?.isLonger) ? 2 : 1;
  const title = type.paragraph(proseOf(view, named), 'title', width, titleLines);
  const picture = hasBoards(view, content) && board(view, lane, sizes);
  if (content !== 'whole') return column([lanes.length > 1 && title, picture], GAP);

  const work = run &&
    frame && {
      share: shareOfWork(state, lane),
      isOver: frame.finished,
      label: words.say(`work-${run.unit}`, { count: frame.counts.expanded }),
    };
  const sentence =
    lane.objection ?? ((frame?.finished && run?.reason) || (isNarrated(state) && frame?.narration));
  const route = returns === 'route' && run && frame?.finished && routeText(state, run);
  return column(
    [
      !hide.includes('title') && title,
      picture,
      !hide.includes('counts') && work && workBar(type, work, width),
      sentence && type.paragraph(proseOf(view, sentence), 'text', width, 2),
      route && type.paragraph(proseOf(view, route), 'note', width),
    ],
    GAP,
  );
}

/** Panels one above another. The first takes up the height that the others leave. */
function stacked(
  view: PosterView,
  { run }: Lane,
  [first, ...rest]: Detail[],
  width: number,
  height?: number,
): Drawable {
  if (!run || !first) return space(0, 0);
  const others = column(
    rest.map((detail) => detailPanel(view, run, detail, width)),
    GAP,
  );
  const left = height && Math.max(0, height - others.height - (rest.length && GAP));
  return column([detailPanel(view, run, first, width, left), others], GAP);
}

export function panes(view: PosterView, content: Content, sizes: Sizes): Drawable {
  const lanes = lanesOf(view.state);
  const [lone, asides] = [lanes[0], asidesOf(view, content)];
  const { columns, rows } = gridOf(view, content);
  if (lone && asides.length) {
    const widthOf = (open: Detail[]): number =>
      open.includes('code') ? sizes.listingWidth : sizes.asideWidth;
    const beside = (height?: number): Drawable =>
      row(
        asides.map((open) => stacked(view, lone, open, widthOf(open), height)),
        PANE_GAP,
      );
    if (hasBoards(view, content)) {
      const pane = { ...main(view, content, lone, sizes), width: sizes.width };
      return row([pane, beside(sizes.asideHeight)], PANE_GAP);
    }
    const width = asides.reduce((sum, open) => sum + widthOf(open) + PANE_GAP, -PANE_GAP);
    const words = main(view, content, lone, { ...sizes, width });
    return column(
      [words, beside(sizes.asideHeight && sizes.asideHeight - words.height - GAP)],
      GAP,
    );
  }
  const all = lanes.map((lane) => {
    const details = stacked(view, lane, detailsIn(view, content, lane), sizes.width);
    const pane = column([main(view, content, lane, sizes), details], GAP);
    return { ...pane, width: Math.max(pane.width, sizes.width) };
  });
  const rowAt = (index: number): Drawable =>
    row(all.slice(index * columns, (index + 1) * columns), PANE_GAP);
  return column(
    Array.from({ length: rows }, (_, index) => rowAt(index)),
    PANE_GAP,
  );
}
