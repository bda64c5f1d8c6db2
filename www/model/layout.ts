// How the element arranges itself in the room that it has. All sizes are in ems.

import { detailsOf, lanesOf, type State } from './state.ts';

export interface Room {
  width: number;
  /** Absent if the host leaves the height to the element. */
  height?: number;
  /** On paper a small board cannot be enlarged. */
  isPaper?: boolean;
}

export interface Layout {
  /** Below 1, the type is made smaller because nothing else would fit. */
  zoom: number;
  width: 'narrow' | 'medium' | 'wide';
  height: 'free' | 'short' | 'tall';
  /** Panes to a row, or 0 for a strip of small boards above one large one. */
  columns: number;
  /** Where a pane's details, or an exercise's card, go. `spread` gives the code its own column. */
  aside: 'below' | 'beside' | 'spread';
  /** Whether an open editor or comparison leaves too little height for all the rest. */
  isCrowded: boolean;
  /** Whether the details take turns in one panel. */
  hasTabs: boolean;
}

const NARROWEST = 20;
const NARROW = 38;
const SHORT = 35;
const SHORT_WITH_DRAWER = 45;
/** About the height of a strip of small boards. */
const STRIP = 10;
/** A pane needs this width for its title and its sentence; less will do where height is scarce. */
const PANE = 15;
const PANE_AT_A_PINCH = 10.5;

const CODE_LETTER = 0.52;
const LISTING_MARGINS = 4;

/** The least height of a board. */
const BOARD = 7.5;

const sum = (rows: [isShown: boolean, height: number][]): number =>
  rows.reduce((total, [isShown, height]) => total + (isShown ? height : 0), 0);

/** The height of what a pane has around its board. */
function paneTrim({ options: { panels, hide, returns } }: State): number {
  return sum([
    [!hide.includes('title'), 2],
    [!hide.includes('counts'), 1.5],
    [panels.includes('narration'), 3.5],
    [returns === 'route', 1.5],
  ]);
}

/** The height of what the element has around its panes. */
function frameTrim({ options: { controls, panels } }: State): number {
  return sum([
    [true, 1],
    [panels.includes('legend'), 2],
    [panels.includes('editor'), 5],
    [panels.includes('cost'), 5],
    [controls === true, 3],
    [controls !== false, 3.5],
  ]);
}

/** The least height that leaves a usable board. */
function heightNeeded(state: State, hasAside: boolean): number {
  const hasBoard = !state.options.hide.includes('board') || hasAside;
  return frameTrim(state) + paneTrim(state) + (hasBoard ? BOARD : 0);
}

/** The width of the first pane's listing, if that is open. A list of squares may always wrap. */
function listingWidth(state: State): number {
  const [lane] = lanesOf(state);
  if (!lane?.run || !detailsOf(state, lane).includes('code')) return 0;
  const blocks = lane.run.listing(state.options).filter(({ label }) => label !== 'jumps');
  const lengths = blocks.flatMap(({ text }) => text.split('\n').map((line) => line.length));
  return LISTING_MARGINS + CODE_LETTER * Math.max(...lengths);
}

/** The width that each board gets in a grid, or 0 if the panes would be too small. */
function boardWidth(state: State, columns: number, width: number, height: number): number {
  const rows = Math.ceil(lanesOf(state).length / columns);
  const [across, down] = state.options.board ?? [1, 1];
  const paneWidth = width / columns;
  // Narrow panes need more lines for their heading, sentence and route.
  const boardHeight = (height - frameTrim(state) - 1) / rows - paneTrim(state) - 4;
  if (paneWidth < PANE_AT_A_PINCH || boardHeight < BOARD) return 0;
  return Math.min(paneWidth, (boardHeight * across) / down);
}

function columnsOf(state: State, { width, height, isPaper }: Room): number {
  const count = lanesOf(state).length;
  if (count > 3 && height && !isPaper) {
    const widths = Array.from({ length: count }, (_, at) =>
      boardWidth(state, at + 1, width, height),
    );
    // A phone held upright is better spent on one large board.
    if (width < NARROW && height > width) return 0;
    if (widths.some(Boolean)) return widths.indexOf(Math.max(...widths)) + 1;
  }
  const isLandscape = height !== undefined && width > 1.25 * height;
  if (count === 1 || width / count >= (isLandscape ? PANE_AT_A_PINCH : PANE)) return count;
  const half = Math.ceil(count / 2);
  if (isPaper) return count > 3 ? half : count;
  return count > 3 && !height && width / half >= PANE ? half : 0;
}

export function layoutOf(state: State, given: Room): Layout {
  const lanes = lanesOf(state);
  const details = Math.max(0, ...lanes.map((lane) => detailsOf(state, lane).length));
  const hasAside = details > 0 || !!state.exercise;
  const isLandscape = given.width > 1.2 * (given.height ?? Infinity);
  // Upright, the aside and the strip of small boards each take a row of their own.
  const extra = isLandscape ? 0 : (hasAside ? 8 : 0) + (lanes.length > 1 ? 6 : 0);
  const zoom = Math.min(
    1,
    state.options.controls ? given.width / NARROWEST : 1,
    (given.height ?? Infinity) / (heightNeeded(state, hasAside) + extra),
  );
  const [width, height] = [given.width / zoom, given.height && given.height / zoom];

  // With height to spare, a listing that would wrap in half the width goes below the board.
  const fits = !!height || width >= 66 || width / 2 >= listingWidth(state);
  const isBeside = lanes.length === 1 && fits && (width >= 44 || (isLandscape && width >= 28));
  const aside = !isBeside ? 'below' : width >= 66 && details > 1 ? 'spread' : 'beside';
  const columns = columnsOf(state, { ...given, width, height });
  const hasDrawer =
    !state.exercise && state.options.panels.some((id) => id === 'editor' || id === 'cost');
  return {
    zoom,
    width: width < NARROW ? 'narrow' : width < 66 ? 'medium' : 'wide',
    height: !height ? 'free' : height < SHORT ? 'short' : 'tall',
    columns,
    aside,
    isCrowded:
      hasDrawer &&
      !!height &&
      (width < NARROW || height < SHORT_WITH_DRAWER + (columns ? 0 : STRIP)),
    hasTabs: details > 1 && aside !== 'spread' && !!height && height < 26 + 12 * details,
  };
}
