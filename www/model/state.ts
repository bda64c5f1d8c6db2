// All that an element shows, as plain data. Only control/ makes a new one.

import type { Panel } from '../api.d.ts';
import type { Square } from '../base/geometry.ts';
import type {
  At,
  Box,
  Inspection,
  Lane,
  Layer,
  LearnerTrace,
  Paths,
  Race,
  Run,
} from '../engine/index.ts';
import type { Exercise } from './exercise.ts';
import type { Snapshot } from './history.ts';
import type { Notice } from './notice.ts';
import { DEFAULTS, type Options } from './options.ts';

/** What a click on the board does. */
export type Tool = 'target' | 'inspect' | 'start' | 'block' | 'mud';
export type Menu = 'all' | 'practise' | 'more' | 'key';
export type Detail = Extract<Panel, 'structure' | 'tree' | 'moves' | 'code'>;

/** A rectangle, in squares, that every pane fits into its own size. */
export interface Camera {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** All panes share it, so a shorter run waits at its end. */
export interface Clock extends At {
  playing: boolean;
  /** For each lane whose piece is walking its path, the share that it has covered. */
  walks: Record<string, number>;
}

/** How to begin the race that is being solved. */
export interface PendingPlayback {
  step?: number;
  play?: boolean;
  keepsCamera?: boolean;
  notice?: Notice;
}

export interface State {
  readonly options: Options;
  /**
   * An author's values that did not fit the rest, such as a board too small for the target. The
   * attributes still say them, so they are tried again with the next change of the problem.
   */
  readonly rejectedOptions: Partial<Options>;
  /** The searches that a far target has replaced. They come back with the next problem. */
  readonly replacedAlgorithms?: Options['algorithms'];
  /** Whether nothing has been on screen yet. */
  readonly isBlank: boolean;
  /** While changes are being solved, the old race stays on screen. */
  readonly phase: 'asleep' | 'solving' | 'shown';
  readonly pendingPlayback: PendingPlayback;
  /** How far some work has got, once it has taken long enough to say so. */
  readonly progress?: number;
  readonly notice?: Notice;
  /** What Undo can bring back, oldest first. */
  readonly history: Snapshot[];

  readonly learnerTraces: LearnerTrace[];
  readonly race?: Race;
  readonly paths?: Paths;
  readonly distances?: Layer;
  readonly exercise?: Exercise;
  readonly clock: Clock;
  /** The steps at which the author's captions begin, in order. */
  readonly captions: number[];

  /** Unset while the search is framed by itself. */
  readonly camera?: Camera;
  readonly tool: Tool;
  /** What the squares that are painted as mud cost to enter. */
  readonly mudCost: number;
  /** Lanes that keep their panes while squares are painted, so that no board moves under the hand. */
  readonly heldLanes: string[];
  /** The square under the mouse: on the board of `lane`, or in a list. */
  readonly pointed?: { square: Square; lane?: string };
  /** The square that the keyboard is on. */
  readonly cursor?: Square;
  readonly inspected?: Square;
  /** What each lane knows of that square, once it has been worked out. */
  readonly inspections?: Record<string, Inspection>;

  /** Where the race was when Explain went back to the start of a finished search. */
  readonly stepBeforeExplain?: number;

  /** What was typed into a box, until a change is accepted. */
  readonly drafts: Partial<Record<Box, string>>;
  readonly menu?: Menu;
  /** Where there is room for only one large board or one detail, the one that was chosen. */
  readonly enlarged?: string;
  readonly tab?: Detail;
  /** How many entries to show at each end of a list. */
  readonly extent: number;
  /** What was just copied, or failed to be, and the name of the button that was pressed. */
  readonly copied?: { text: string; ok: boolean; button?: string };
}

export const SHORT_EXTENT = 8;

const { step, ...options } = DEFAULTS;

export const INITIAL: State = {
  phase: 'asleep',
  isBlank: true,
  options,
  rejectedOptions: {},
  pendingPlayback: {},
  history: [],
  learnerTraces: [],
  clock: { step, playing: false, walks: {} },
  captions: [],
  tool: 'target',
  mudCost: 5,
  heldLanes: [],
  drafts: {},
  extent: SHORT_EXTENT,
};

/** Whether the picture changes from one frame to the next. */
export function isMoving({ playing, walks }: Clock): boolean {
  return playing || Object.keys(walks).length > 0;
}

/** The lanes that have a pane on screen. One that does not apply has none, unless it is all there is. */
export function lanesOf({ race, exercise, options, heldLanes }: State): Lane[] {
  const all = race?.lanes ?? [];
  const alone = all.filter(({ id }) => id === (exercise?.lane ?? options.spotlight));
  const running = all.filter(({ id, run }) => run || heldLanes.includes(id));
  return [alone, running].find((lanes) => lanes.length) ?? all;
}

/** The lanes that would be on screen if their algorithms applied to the problem. */
export function absentLanesOf(state: State): Lane[] {
  const { race, exercise, options } = state;
  const shown = lanesOf(state);
  if (!race || exercise || shown.some(({ id }) => id === options.spotlight)) return [];
  return race.lanes.filter((lane) => !shown.includes(lane));
}

export const DETAILS: Detail[] = ['structure', 'tree', 'moves', 'code'];

/** Whether a pane is in Explain, with the usual details, where the tree and the lists take turns. */
export function hasTreeTab({ options }: State, { id, run }: Lane): boolean {
  const isUsual = options.spotlight === id && !DETAILS.some((id) => options.panels.includes(id));
  return isUsual && !!run?.details.includes('tree') && !run.recurses;
}

/** The details that the author asked for; failing that, the usual ones for a pane in the spotlight. */
export function detailsOf(state: State, lane: Lane): Detail[] {
  const [{ options, exercise, tab }, { id, run }] = [state, lane];
  if (exercise || !run) return [];
  const chosen = DETAILS.filter((panel) => options.panels.includes(panel));
  const first = tab === 'tree' && hasTreeTab(state, lane) ? 'tree' : 'structure';
  const usual: Detail[] = options.spotlight === id ? [first, 'moves', 'code'] : [];
  const wanted = chosen.length ? chosen : usual;
  const isRepeated = (panel: Detail): boolean =>
    panel === 'tree' && run.recurses && wanted.includes('structure');
  return wanted.filter((panel) => run.details.includes(panel) && !isRepeated(panel));
}

/** The options with the searches that were asked for, even while the formula stands in for them. */
export function askedOptions({ options, replacedAlgorithms }: State): Options {
  return { ...options, algorithms: replacedAlgorithms ?? options.algorithms };
}

/** A run of bounds numbers every square, as the map of distances does. The map is shown instead. */
export function isUnderMap({ options, exercise }: State, { key }: Run): boolean {
  return options.distances && !exercise && key.includes('bound');
}

/** Where the code keeps parents, the board shows them. In an exercise they would give answers away. */
export function hasParentArrows({ options, exercise }: State, run: Run): boolean {
  return options.returns === 'route' && run.canReturnRoute && !exercise;
}

/** Captions take the narration's place. */
export function isNarrated({ options, captions }: State): boolean {
  return options.panels.includes('narration') && !captions.length;
}

/** A locked figure without controls is only a picture: it takes no focus and no clicks. */
export function isFigure({ options, exercise }: State): boolean {
  return options.locked && !options.controls && !exercise;
}

export function toolOf({ options, tool, exercise }: State): Tool | 'answer' {
  return exercise ? 'answer' : options.locked ? 'inspect' : tool;
}

export const isBrush = (tool: Tool | 'answer'): tool is 'block' | 'mud' =>
  tool === 'block' || tool === 'mud';
