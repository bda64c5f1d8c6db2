// The public surface, shipped as the package's types. Everything else in www/ is private.

/** x grows to the right and y upward. */
export type Square = [x: number, y: number];

/** A pair, or text such as `'5, 5'` or `'e4'`. */
export type SquareInput = readonly number[] | string;

/** What it costs to enter a square: a whole number from 0 to 9,999. */
export type Cost = [x: number, y: number, cost: number];

/** A list of `[x, y, cost]`, or text such as `'2,1,5 3,1,5'` or `'c2:d4=5'`. */
export type CostsInput = readonly (readonly number[])[] | string;

export type AlgorithmId =
  'bfs' | 'bidirectional' | 'dfs' | 'stack' | 'dijkstra' | 'greedy' | 'astar' | 'formula';

/** How `astar` and `greedy` guess the moves that are left. */
export type Estimate = 'bound' | 'manhattan' | 'zero';

export interface SearchOptions {
  algorithm: AlgorithmId;
  /** The target. Text that names two squares sets the start as well. */
  to: SquareInput;
  /** Default `[0, 0]`. */
  from?: SquareInput;
  /** Two legs in either order, or a name such as `'camel'`. Default `[1, 2]`. */
  leaper?: SquareInput;
  /** `[width, height]`, or text such as `'8x8'`. Default `null`, the infinite board. */
  board?: SquareInput | null;
  blocked?: readonly SquareInput[] | string;
  /** The squares that cost other than 1 to enter. They need a finite board. */
  costs?: CostsInput;
  /** Whether to keep to a window around the start and target. Default `true`. */
  window?: boolean;
  /** Whether `dfs` remembers its answers. Default `true`. */
  memo?: boolean;
  /** Default `'bound'`. */
  estimate?: Estimate;
}

export interface Result {
  /** The length of the route that this search found; `null` if the target cannot be reached. */
  readonly moves: number | null;
  /** The fewest moves of any route. A search that goes by costs, or is not sure to find the best, can take more. */
  readonly fewest: number | null;
  /** What the route that this search found costs. Without `costs` it equals `moves`. */
  readonly cost: number | null;
  /** The least that any route costs. */
  readonly cheapest: number | null;
  /** Real squares from the start to the target; empty if there is no route. */
  readonly path: Square[];
  readonly steps: number;
  /** Squares expanded, or calls made. */
  readonly expanded: number;
  /** Squares stored, or memo entries. */
  readonly stored: number;
}

/** Squares are where the search is drawn: the start + the folded offset. */
export interface Snapshot {
  step: number;
  current: Square | null;
  /** The queue from front to rear, or the stack from bottom to top. */
  frontier: Square[];
  /** The target's side of a bidirectional search. */
  backFrontier: Square[];
  expanded: number;
  stored: number;
  narration: string;
  /** The label of the running line, the same in every language's listing. */
  line: string;
}

export interface Run extends Result {
  /** How many shortest paths there are, in decimal. Counted when first read. */
  readonly shortestPaths: string;
  /** The state after so many steps: 0 is before the first and `steps` is the end. */
  snapshot(step: number): Snapshot;
  /** Releases the trace. The `Result` fields stay readable. */
  free(): void;
}

/** Past 100,000 moves, the `path` of `formula` or `stack` is `null`. */
export type FormulaResult = Omit<Result, 'path'> & { readonly path: Square[] | null };
export type FormulaRun = Omit<Run, 'path'> & FormulaResult;

export function search(
  options: SearchOptions & { algorithm: 'formula' | 'stack' },
): Promise<FormulaRun>;
export function search(options: SearchOptions): Promise<Run>;

/** Adds a language, or overrides some of its messages. `text` is in Fluent's syntax. */
export function addLocale(tag: string, text: string): void;

export type Panel =
  'narration' | 'legend' | 'structure' | 'tree' | 'moves' | 'code' | 'cost' | 'editor';
export type Hideable = 'board' | 'title' | 'counts' | 'axes';
export type Language = 'pseudocode' | 'python' | 'java' | 'cpp' | 'javascript' | 'rust';
export type Returns = 'moves' | 'route';

/** Every option is also an attribute and a URL parameter, and every setter also takes that text. */
export interface KnightMovesElement extends HTMLElement {
  get to(): Square;
  set to(value: SquareInput);
  get from(): Square;
  set from(value: SquareInput);
  get leaper(): [short: number, long: number];
  set leaper(value: SquareInput);
  get board(): [width: number, height: number] | null;
  set board(value: SquareInput | null);
  get blocked(): Square[];
  set blocked(value: readonly SquareInput[] | string);
  get costs(): Cost[];
  set costs(value: CostsInput);
  get window(): boolean;
  set window(value: boolean | string);
  get memo(): boolean;
  set memo(value: boolean | string);
  get estimate(): Estimate;
  set estimate(value: string);
  get algorithms(): AlgorithmId[];
  set algorithms(value: readonly AlgorithmId[] | string);
  get spotlight(): AlgorithmId | null;
  set spotlight(value: string | null);
  get panels(): Panel[];
  set panels(value: readonly Panel[] | string);
  get language(): Language;
  set language(value: string);
  /** What BFS's listings return. With `route`, its board has an arrow to each square's parent. */
  get returns(): Returns;
  set returns(value: string);
  get paths(): boolean;
  set paths(value: boolean | string);
  get mode(): 'watch' | 'predict' | 'solve';
  set mode(value: string);
  get step(): number;
  set step(value: number | string);
  /** Steps a second. */
  get speed(): number | 'auto';
  set speed(value: number | string);
  get autoplay(): boolean;
  set autoplay(value: boolean | string);
  get theme(): 'auto' | 'light' | 'dark';
  set theme(value: string);
  get locked(): boolean;
  set locked(value: boolean | string);
  get controls(): boolean | 'steps';
  set controls(value: boolean | string);
  get hide(): Hideable[];
  set hide(value: readonly Hideable[] | string);
  /** The lower left and upper right corners of the squares to frame. */
  get view(): [min: Square, max: Square] | null;
  set view(value: readonly SquareInput[] | string | null);
  get range(): [first: number, last: number | 'end'] | null;
  set range(value: readonly (number | 'end')[] | string | null);
  get loop(): boolean;
  set loop(value: boolean | string);
  get stride(): 'step' | 'level' | 'moment' | 'caption';
  set stride(value: string);
  get clicker(): boolean;
  set clicker(value: boolean | string);
  get distances(): boolean;
  set distances(value: boolean | string);
  get seed(): string | null;
  set seed(value: string | number | null);
  /** How squares are shown and typed. Options, events and results always use x, y from 0. */
  get notation(): 'auto' | 'chess' | 'xy' | 'rowcol';
  set notation(value: string);
  /** The first number of `xy` and `rowcol`. */
  get origin(): 0 | 1;
  set origin(value: number | string);

  /** Resolves once the current options are solved and drawn, or refused. Wakes the element. */
  readonly ready: Promise<void>;
  /** The length of the longest run. */
  readonly steps: number;
  readonly playing: boolean;
  /** Has no entry for an algorithm that does not apply to the problem. */
  readonly results: Partial<
    Record<Exclude<AlgorithmId, 'formula' | 'stack'>, Result> &
      Record<'formula' | 'stack', FormulaResult>
  >;
  play(): void;
  pause(): void;
  /** The present view as the text of a self-contained SVG. */
  toSVG(): Promise<string>;
}

/** The `detail` of each event. All of them bubble and are composed. */
export interface KnightEvents {
  'knight-solve': { to: Square; results: KnightMovesElement['results'] };
  'knight-step': { step: number };
  'knight-error': { message: string };
  'knight-answer': {
    mode: 'predict' | 'solve';
    /** Counted from 1. */
    question: number;
    correct: boolean;
    /** Whether the learner asked to be shown. */
    revealed: boolean;
    feedback: string;
  };
  'knight-score': {
    mode: 'predict' | 'solve';
    score: number;
    total: number;
    text: string;
    /** The `seed` option or, with `ask`, the learner's name. */
    seed: string | null;
    /** 1 for the first try in this browser. */
    attempt: number;
  };
}

type KnightEventMap = { [Name in keyof KnightEvents]: CustomEvent<KnightEvents[Name]> };

declare global {
  interface HTMLElementTagNameMap {
    'knight-moves': KnightMovesElement;
  }
  interface GlobalEventHandlersEventMap extends KnightEventMap {}
}
