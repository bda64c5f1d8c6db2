// What the engine gives the layers above it. Plain data is declared in Rust, and only named here.

import type {
  At,
  BoardFacts,
  FillColours,
  Frame,
  Inspection,
  Judgement,
  Marker,
  Numbering,
  Question,
  Review,
  Rgb,
  Route,
  SquareState,
  Structures,
  Switch,
  Tree,
  Viewport,
} from '#bindings';
import type { Cost, Estimate, FormulaResult, Language, Returns } from '../api.d.ts';
import type { Area, Square, Walk } from '../base/geometry.ts';
import type { Message, NamedSquare } from '../base/messages.ts';
import type { Job } from './jobs.ts';
import type { Crash } from './refusal.ts';

export type {
  At,
  Excerpt,
  FillColours,
  Frame,
  Inspection,
  Item,
  Judgement,
  Notation,
  Numbering,
  Question,
  Review,
  Rgb,
  SquareState,
  Structures,
  Tree,
  TreeNode,
  Viewport,
  Writing,
} from '#bindings';

export interface ProblemOptions {
  to: Square;
  from: Square;
  leaper: Square;
  board: Square | null;
  blocked: Square[];
  costs: Cost[];
  window: boolean;
  memo: boolean;
  estimate: Estimate;
}

export type Unit = 'squares' | 'calls' | 'steps';

/** A bare list of touched squares, from a learner's own program. A step is one touch. */
export interface LearnerTrace {
  lane: Omit<Lane, 'run'>;
  unit: Unit;
  /** x, y, x, y, … */
  squares: Int32Array;
  answer: Message;
}

/** One problem, solved by each of the chosen algorithms. */
export interface Race {
  lanes: Lane[];
  board: Board;
  /** Throws a Refusal, before any search, if the routes are too long to count. */
  shortestPaths(): Job<Paths>;
  /** Every square's distance, in this area at least. It frees the one that it gave before. */
  distances(view: Area): Job<Layer>;
  /** Compares a learner's legal route from the start with the shortest. */
  review(route: Square[], isShown: boolean): Job<Review>;
  /** `listener` is told if the engine crashes while the race is being read. */
  onCrash(listener: (crash: Crash) => void): void;
  /** Frees everything that came from this race. Cancel its jobs first. */
  free(): void;
}

export interface Board extends BoardFacts {
  name(square: Square): NamedSquare;
  movesFrom(square: Square): Square[];
  barrier(square: Square): 'blocked' | 'off-board' | null;
  /** What a square costs to enter. */
  cost(square: Square): number;
  walls: Layer;
  /** The squares that cost other than 1. */
  costs: Layer;
}

/** An algorithm's place in the race: its run, or why it has none. */
export interface Lane {
  id: string;
  name: Message;
  shortName: Message;
  idea: Message;
  stepIs: Message;
  time: Message;
  space: Message;
  /** Those that bear on this search of this problem. */
  switches: Switch[];
  objection: Message | null;
  /** A kindred search to offer where this one does not apply, or ignores the costs. */
  alternative: string | null;
  run: Run | null;
}

/** As programs get it, but with the path as x, y, x, y, … */
export type Result = Omit<FormulaResult, 'path'> & { path: Int32Array };

/** Every square here is a real one. A step past the end is the end. */
export interface Run {
  result: Result;
  /** The route to draw. It keeps to searched squares where `result.path` takes a mirror image. */
  route: Walk;
  /** Holds everything that its pane will ever draw. */
  bounds: Area;
  window: Area | null;
  answer: Message;
  /** Whether it is sure to find a best route, and whether it found a longer or dearer one. */
  isOptimal: boolean;
  isLonger: boolean;
  /** The square of a best route that too high an estimate left waiting. */
  overlooked: Square | null;
  /** What the numbers on its squares stand for. */
  numbers: Numbering;
  /** Where the numbers in the window's test come from. */
  windowNote: Message | null;
  /** Why there is no route. */
  reason: Message | null;
  /** How the problem that the code solves differs from the one in the picture. */
  fold: Message | null;
  unit: Unit;
  /** The marks that it shows at some step. */
  key: KeyMark[];
  /** The panels that it can fill. */
  details: ('structure' | 'tree' | 'moves' | 'code')[];
  /** Whether its tree is one of calls, which is shown with its other data structures. */
  recurses: boolean;
  /** These three give the very same object when asked the same as last time. */
  frame(at: At): Frame;
  structures(at: At, extent: number, pointed?: Square): Structures;
  tree(at: At): Tree;
  layer(at: At): Layer;
  /** The search's own route to a square that it has reached by then, from its side's end. */
  routeTo(at: At, square: Square): Route | null;
  /** The square that the search reaches this one from. */
  parentOf(square: Square): Square | null;
  inspect(square: Square): Job<Inspection>;
  /** The nearest stop after or before `step`; the run's end or 0 if there is none. */
  stop(step: number, forward: boolean, kind: 'level' | 'moment'): number;
  /** Whether it has listings that return the route. The others return the moves, whatever is asked. */
  canReturnRoute: boolean;
  listing(choice: ListingChoice, locale?: string): Block[];
  /** What Copy code gives, and a warning about running it. */
  program(choice: ListingChoice, locale?: string): { text: string; warning: Message | null };
  /** `draw` numbers the quizzes of a seed. `told` is what the questions about earlier searches have given away. */
  questions(seed: string | null, draw?: number, told?: number[]): Question[];
  /** One question by its step and topic, or null if this run cannot be asked that. */
  question(about: number, topic: string): Question | null;
  /** `stray` is a square that was clicked but is no choice. */
  judge(question: Question, picked: number[], stray?: Square): Judgement;
}

export interface ListingChoice {
  language: Language;
  returns: Returns;
}

/** Consecutive lines of a listing that share a label. */
export interface Block {
  label: string;
  text: string;
}

export interface Paths {
  count: bigint;
  layer: Layer;
}

export type KeyMark = SquareState | Marker;

export interface Mark {
  square: Square;
  state: SquareState;
  value: number | null;
  estimate: number | null;
  fill: Rgb;
}

/** A set of squares to draw: close up as marks, far out as pixels. Both cost by what is in view. */
export interface Layer {
  bounds: Area | null;
  marks(area: Area, fillColours: FillColours): Mark[];
  /** Clear where there is nothing. */
  raster(viewport: Viewport, fillColours: FillColours): ImageData;
}
