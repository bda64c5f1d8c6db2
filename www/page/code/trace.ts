// Runs a rewritten copy of a learner's code to see which squares it touches.

import { type Square, same } from '../../base/geometry.ts';
import { findSquareColumns, keyOf, type SquareColumns, squaresOf } from './picture.ts';
import {
  type Program,
  type Reply,
  type Runner,
  type StreamKind,
  TIME_LIMIT,
  type Touch,
} from './protocol.ts';
import { folded, isNegative } from './targets.ts';

export interface Trace {
  kind: StreamKind;
  /** Turned toward the target, if the code worked on a mirror image of it. */
  squares: Square[];
  /** That image. */
  image: Square | null;
  different: number;
  /** The square that was touched most, and how often. */
  hottest: { square: Square; count: number };
  reply: Reply;
}

const CAP = 400_000;
/** A short run can be read in several ways, so a longer one shows where the squares are. */
const PROBE: Square = [13, 8];
const PROBE_CAP = 4000;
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

/** Remembers what it has learnt about one program. */
export class Tracer {
  #source?: SquareColumns | null;
  readonly #twins = new Map<string, string | null>();

  constructor(readonly program: Program) {}

  /** Gives null where no faithful picture is found. */
  async trace(runner: Runner, target: Square): Promise<Trace | null> {
    if (this.#source === undefined) {
      const { touches } = await this.#run(runner, PROBE, true);
      this.#source = findSquareColumns(touches, PROBE);
    }
    const source = this.#source;
    if (!source) return null;
    const { touches, reply } = await this.#run(runner, target, false);
    const found = squaresOf(touches, source, target);
    if (!found) return null;

    const [x, y] = target;
    const isAlike = async (other: Square): Promise<boolean> => {
      const plain = await this.#twin(runner, source, TWIN);
      return !!plain && plain === (await this.#twin(runner, source, other));
    };
    const dropsSigns = isNegative(target) && (await isAlike([-TWIN[0], -TWIN[1]]));
    const [a, b] = dropsSigns ? [Math.abs(x), Math.abs(y)] : target;
    const swaps = b > a && a >= 0 && (await isAlike([TWIN[1], TWIN[0]]));
    const image: Square | null = swaps ? [b, a] : dropsSigns ? [a, b] : null;

    const unturned = leading(found, target);
    const turn = (square: Square, index: number): Square => {
      if (index < unturned) return target;
      const [u, v] = swaps ? [square[1], square[0]] : square;
      return [x === a ? u : 0 - u, y === b ? v : 0 - v];
    };
    const squares = image ? found.map(turn) : found;
    return { kind: source.kind, squares, image, reply, ...tally(squares) };
  }

  /** A whole run as text, to compare with the run to a mirror image. */
  async #twin(runner: Runner, source: SquareColumns, target: Square): Promise<string | null> {
    if (!this.#twins.has(`${target}`)) {
      const { touches, reply } = await this.#run(runner, target, true);
      const squares = reply.type === 'returned' ? squaresOf(touches, source, target) : null;
      this.#twins.set(`${target}`, squares?.slice(leading(squares, target)).join(' ') ?? null);
    }
    return this.#twins.get(`${target}`) ?? null;
  }

  /** Loads afresh, so that no memo is left from another target. */
  async #run(
    runner: Runner,
    target: Square,
    isProbe: boolean,
  ): Promise<{ touches: Touch[]; reply: Reply }> {
    const { program } = this;
    const limit = TIME_LIMIT[program.language];
    const streams = this.#source ? [...this.#source.columns.keys()] : null;
    const recording = { streams, cap: isProbe ? PROBE_CAP : CAP };
    const touches: Touch[] = [];
    let reply = await runner.ask({ type: 'load', program, recording }, 2 * limit);
    if (reply.type === 'loaded') {
      reply = await runner.ask({ type: 'call', target }, isProbe ? limit / 2 : limit, touches);
    }
    return { touches, reply };
  }
}
