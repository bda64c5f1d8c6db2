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
  /** About the width of each. */
  paneWidth: number;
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
/** A pane needs this width for its title and its sentence; less will do where height is scarce. */
const PANE = 15;
const PANE_AT_A_PINCH = 10.5;

const CODE_LETTER = 0.52;
const LISTING_MARGINS = 4;

/** The least height that leaves a usable board. */
function heightNeeded(state: State, hasAside: boolean): number {
  const { controls, panels, hide, returns } = state.options;
  const rows: [isShown: boolean, height: number][] = [
    [!hide.includes('board') || hasAside, 7.5],
    [!hide.includes('title'), 2],
    [!hide.includes('counts'), 1.5],
    [panels.includes('narration'), 3.5],
    [returns === 'route', 1.5],
    [panels.includes('legend'), 2],
    [panels.includes('editor'), 5],
    [panels.includes('cost'), 5],
    [controls === true, 3],
    [controls !== false, 3.5],
  ];
  return rows.reduce((sum, [isShown, height]) => sum + (isShown ? height : 0), 1);
}

/** The width of the first pane's listing, if that is open. A list of squares may always wrap. */
function listingWidth(state: State): number {
  const [lane] = lanesOf(state);
  if (!lane?.run || !detailsOf(state, lane).includes('code')) return 0;
  const blocks = lane.run.listing(state.options).filter(({ label }) => label !== 'jumps');
  const lengths = blocks.flatMap(({ text }) => text.split('\n').map((line) => line.length));
  return LISTING_MARGINS + CODE_LETTER * Math.max(...lengths);
}

function columnsOf(count: number, { width, height, isPaper }: Room): number {
  const isLandscape = height !== undefined && width > 1.25 * height;
  if (count === 1 || width / count >= (isLandscape ? PANE_AT_A_PINCH : PANE)) return count;
  const half = Math.ceil(count / 2);
  if (isPaper) return count > 3 ? half : count;
  return count > 3 && width / half >= PANE && (height ?? Infinity) >= 1.5 * SHORT ? half : 0;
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
  const columns = columnsOf(lanes.length, { ...given, width, height });
  const hasDrawer =
    !state.exercise && state.options.panels.some((id) => id === 'editor' || id === 'cost');
  return {
    zoom,
    width: width < NARROW ? 'narrow' : width < 66 ? 'medium' : 'wide',
    height: !height ? 'free' : height < SHORT ? 'short' : 'tall',
    columns,
    paneWidth: Math.floor((width - 1) / (columns || 1) - 1),
    aside,
    isCrowded: hasDrawer && !!height && (width < NARROW || height < SHORT_WITH_DRAWER),
    hasTabs: details > 1 && aside !== 'spread' && !!height && height < 26 + 12 * details,
  };
}
