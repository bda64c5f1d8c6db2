// Lays posters out in the shape of a slide. The pictures of a series share one layout, so that
// nothing jumps from one to the next.

import { atLeast, type Drawable } from '../../draw/poster/layout.ts';
import type { Job } from '../../engine/jobs.ts';
import {
  type Content,
  gridOf,
  hasBoards,
  hasListingAside,
  PANE_GAP,
  panes,
  type Sizes,
} from '../../ui/poster/panes.ts';
import { foot, head, MARGIN, posterViewOf, SECTION_GAP, sheet } from '../../ui/poster/poster.ts';
import type { PosterView } from '../../ui/poster/prose.ts';
import type { View } from '../../ui/view.ts';

export const SLIDE_RATIO = 16 / 9;
/** The widths that are tried, in the screen's units. The narrowest that holds it all has the largest type. */
const WIDTHS = [800, 960, 1120, 1280, 1600, 1920, 2560, 3200];
const LEAST_COLUMN = 290;
/** A listing needs this width to keep most of its lines whole. */
const LEAST_LISTING = 460;
/** The least share of a slide's height that its boards take. */
const LEAST_BOARDS = { board: 0.45, structure: 0.45, whole: 0.33 };

export interface Slide {
  view: View;
  compose(): Drawable;
}

interface Layout {
  width: number;
  /** The heights that are kept for what stands above the panes, and for the panes. */
  headHeight: number;
  middleHeight: number;
  sizes: Sizes;
}

const withGap = (height: number): number => height && height + SECTION_GAP;

function* layoutAt(
  views: PosterView[],
  content: Content,
  width: number,
): Job<Layout & { fits: boolean }> {
  const first = views[0] as PosterView;
  const [inner, height] = [width - 2 * MARGIN, width / SLIDE_RATIO - 2 * MARGIN];
  const { columns, rows } = gridOf(first, content);
  const shareOf = (room: number, count: number): number =>
    Math.floor((room + PANE_GAP) / count - PANE_GAP);
  const listingWidth = Math.max(shareOf(inner, columns), LEAST_LISTING);
  const paneWidth =
    columns > 1 && hasListingAside(first, content)
      ? shareOf(inner - listingWidth - PANE_GAP, columns - 1)
      : shareOf(inner, columns);
  const across = { width: paneWidth, asideWidth: paneWidth, listingWidth };

  // A board as tall as the slide outgrows the details beside it, which leaves what is stacked with it.
  const tall = { ...across, boardHeight: 4 * height, asideHeight: height };
  const isBoarded = hasBoards(first, content);
  let [headHeight, footHeight, besidesBoards] = [0, 0, 0];
  for (const view of views) {
    headHeight = Math.max(headHeight, head(view, content, inner).height);
    footHeight = Math.max(footHeight, foot(view, content, inner).height);
    besidesBoards = Math.max(
      besidesBoards,
      panes(view, content, tall).height - rows * tall.boardHeight,
    );
    yield 0;
  }
  const middleHeight = Math.floor(height - withGap(headHeight) - withGap(footHeight));
  const boardHeight = Math.floor(
    Math.max(middleHeight - besidesBoards, LEAST_BOARDS[content] * height) / rows,
  );
  const sizes = { ...across, boardHeight: isBoarded ? boardHeight : 0, asideHeight: middleHeight };

  let fits = content === 'board' || paneWidth >= LEAST_COLUMN;
  for (const view of views) {
    if (!fits) break;
    const middle = panes(view, content, sizes);
    fits =
      Math.max(middle.width, head(view, content, inner).width) <= inner + 1 &&
      middle.height <= middleHeight + 1;
    yield 0;
  }
  return { width, headHeight, middleHeight, sizes, fits };
}

/** A slide for each view. One that overflows even the widest layout is larger than the rest. */
export function* slidesOf(screens: View[], content: Content): Job<Slide[]> {
  const { type } = posterViewOf(screens[0] as View);
  const views = screens.map((view) => ({ ...view, type }));
  let layout!: Layout;
  for (const width of WIDTHS) {
    const tried = yield* layoutAt(views, content, width);
    layout = tried;
    if (tried.fits) break;
  }
  const { width, headHeight, middleHeight, sizes } = layout;
  const inner = width - 2 * MARGIN;
  const compose = (view: PosterView): Drawable => {
    const sections = [
      atLeast(head(view, content, inner), 0, headHeight),
      atLeast(panes(view, content, sizes), 0, middleHeight),
      foot(view, content, inner),
    ];
    const filled = sheet(view, sections, width);
    const across = Math.max(filled.width, filled.height * SLIDE_RATIO);
    return sheet(view, sections, across, across / SLIDE_RATIO);
  };
  return views.map((view) => ({ view, compose: () => compose(view) }));
}
