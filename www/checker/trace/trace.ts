// Runs a rewritten copy of a learner's code to see which squares it touches.

import { type Square, same } from '../../base/geometry.ts';
import type { Recorded } from '../judge/subject.ts';
import type { Ending, Recording, StreamKind } from '../sandbox/protocol.ts';
import { type Case, folded, isNegative } from '../tasks/cases.ts';
import type { Form } from '../tasks/tasks.ts';
import {
  type Expansion,
  expansionsOf,
  findReading,
  keyOf,
  type Reading,
  squaresOf,
} from './reading.ts';

export interface Trace {
  kind: StreamKind;
  /** Turned toward the target, if the code worked on a mirror image of it. */
  squares: Square[];
  /** That image. */
  image: Square | null;
  different: number;
  /** The square that was touched most, and how often. */
  hottest: { square: Square; count: number };
  /** What each square put in the queue, if that was asked for and could be seen. */
  expansions: Expansion[];
  /** The same for the task's specimen, whose longer run shows the code's habits. */
  habits: Expansion[];
  ending: Ending;
}

/** Why there is no picture: no queue or recursion, or one whose values do not read as squares. */
export type Blank = 'blank' | 'unread';

/** `share` is the part of the time limit that the run gets. */
export type Recorder = (asked: Case, recording: Recording, share: number) => Promise<Recorded>;

/** `queue` records both ends of her queue. `glimpse` is over at once, for code that she has stopped. */
export type Depth = 'picture' | 'queue' | 'glimpse';

const CAP = 400_000;
export const SPECIMEN_CAP = 4000;
const BRIEF = 0.25;
/** Near enough for even exponential code to finish. */
const TWIN: Square = [4, 3];

/** How many squares at the front are the target in some mirror, as it is before and after a fold. */
function leading(squares: Square[], target: Square): number {
  const index = squares.findIndex((square) => !same(folded(square), folded(target)));
  return index < 0 ? squares.length : index;
}

function tally(squares: Square[]): Pick<Trace, 'different' | 'hottest'> {
  const counts = new Map<number, number>();
  let hottest: Trace['hottest'] = { square: [0, 0], count: 0 };
  for (const square of squares) {
    const count = (counts.get(keyOf(square)) ?? 0) + 1;
    counts.set(keyOf(square), count);
    if (count > hottest.count) hottest = { square, count };
  }
  return { different: counts.size, hottest };
}

/** Turns a square of a search for `image` into that of the same search for `target`. */
function turning(image: Square, target: Square): (square: Square) => Square {
  const swaps = Math.abs(image[0]) !== Math.abs(target[0]);
  const [a, b] = swaps ? [image[1], image[0]] : image;
  return (square) => {
    const [u, v] = swaps ? [square[1], square[0]] : square;
    return [target[0] === a ? u : 0 - u, target[1] === b ? v : 0 - v];
  };
}

/** Remembers what it has learnt about one program. */
export class Tracer {
  #habits: Expansion[] = [];
  readonly #twins = new Map<string, string | null>();

  constructor(
    readonly form: Form,
    private readonly record: Recorder,
    private reading?: Reading,
  ) {}

  async trace(asked: Case, depth: Depth = 'picture'): Promise<Trace | Blank> {
    const reading = this.reading ?? (await this.#study());
    if (typeof reading === 'string') return reading;
    const image = asked.board ? null : await this.#imageOf(asked, reading);
    const filling = depth !== 'picture' && reading.filling;
    const streams = [...reading.columns.keys(), ...(filling ? [filling] : [])];
    const [cap, share] = depth === 'glimpse' ? [SPECIMEN_CAP, BRIEF] : [CAP, 1];
    const { touches, ending } = await this.record(asked, { streams, cap }, share);
    const found = squaresOf(touches, reading, asked);
    if (!found) return 'unread';

    const turn = turning(image ?? asked.to, asked.to);
    const unturned = image ? leading(found, asked.to) : 0;
    const squares = found.map((square, index) => (index < unturned ? asked.to : turn(square)));
    const [expansions = [], habits = []] = [
      filling ? expansionsOf(touches, reading, asked) : [],
      this.#habits,
    ].map((all) =>
      all.map(({ square, children }) => ({ square: turn(square), children: children.map(turn) })),
    );
    return {
      kind: reading.kind,
      squares,
      image,
      ending,
      expansions,
      habits,
      ...tally(squares),
    };
  }

  async #study(): Promise<Reading | Blank> {
    const { task, way } = this.form;
    const recorded = await this.record(task.specimen, { streams: null, cap: SPECIMEN_CAP }, BRIEF);
    const reading = findReading(recorded, task.specimen, way);
    if (!reading) return recorded.touches.length ? 'unread' : 'blank';
    this.#habits = expansionsOf(recorded.touches, reading, task.specimen);
    this.reading = reading;
    return reading;
  }

  /** The mirror image that the code solves in place of this target, if it does. */
  async #imageOf(asked: Case, reading: Reading): Promise<Square | null> {
    const isAlike = async (other: Square): Promise<boolean> => {
      const plain = await this.#twin({ ...asked, to: TWIN }, reading);
      return !!plain && plain === (await this.#twin({ ...asked, to: other }, reading));
    };
    const dropsSigns = isNegative(asked) && (await isAlike([-TWIN[0], -TWIN[1]]));
    const [a, b] = dropsSigns ? (asked.to.map(Math.abs) as Square) : asked.to;
    const swaps = b > a && a >= 0 && (await isAlike([TWIN[1], TWIN[0]]));
    return swaps ? [b, a] : dropsSigns ? [a, b] : null;
  }

  /** A whole run as text, to compare with the run to a mirror image. */
  async #twin(asked: Case, reading: Reading): Promise<string | null> {
    const id = `${asked.to}`;
    if (!this.#twins.has(id)) {
      const streams = [...reading.columns.keys()];
      const { touches, ending } = await this.record(asked, { streams, cap: SPECIMEN_CAP }, BRIEF);
      // A run that was cut off has told us nothing, and is tried again.
      if (ending.type === 'stopped') return null;
      const squares = ending.type === 'returned' ? squaresOf(touches, reading, asked) : null;
      this.#twins.set(id, squares?.slice(leading(squares, asked.to)).join(' ') ?? null);
    }
    return this.#twins.get(id) ?? null;
  }
}
