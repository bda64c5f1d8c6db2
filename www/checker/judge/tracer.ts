// Runs a rewritten copy of a learner's code, to see which squares it touches and where it goes wrong.

import type { Square } from '../../base/geometry.ts';
import type { Message } from '../../base/messages.ts';
import {
  type Background,
  type Case,
  type Convention,
  casesOf,
  diagnose,
  otherSuspects,
  type Replay,
  type Results,
  replay,
  type Survey,
  survey,
} from '../engine.ts';
import { type Recording, type Stream, WIDTH } from '../sandbox/protocol.ts';
import type { Recorded } from './submission.ts';

/** Why there is no picture: no queue or recursion, or one whose values do not read as squares. */
export type Blank = 'blank' | 'unread';

/** `share` is the part of the time limit that the run gets. */
export type Recorder = (asked: Case, recording: Recording, share: number) => Promise<Recorded>;

/** A recorded run, and what it shows to be the cause. */
export interface Finding {
  asked: Case;
  trace: Replay | Blank;
  cause: Message | null;
}

/** How many touches are recorded, and for what share of the time limit. */
const [WHOLE, BRIEF] = [
  { cap: 400_000, share: 1 },
  { cap: 4000, share: 0.25 },
];
/** Near enough for even exponential code to finish. */
const TWIN: Square = [4, 3];

/** Remembers what it has learnt about one program. */
export class Tracer {
  readonly #twins = new Map<string, string | null>();

  constructor(
    readonly convention: Convention,
    private readonly recorder: Recorder,
    private known?: Survey,
  ) {}

  /** Where the squares are among the values of this program. */
  async survey(): Promise<Survey | Blank> {
    if (this.known) return this.known;
    const [run, rows] = await this.#record(casesOf(this.convention).sampleCase, null, BRIEF);
    this.known = survey(run, rows) ?? undefined;
    return this.known ?? (rows.length ? 'unread' : 'blank');
  }

  /** With `results`, the mistake is looked for. A glimpse is over at once, for code that was stopped. */
  async trace(
    asked: Case,
    results: Results | null = null,
    isGlimpse = false,
  ): Promise<Replay | Blank> {
    const found = await this.survey();
    if (typeof found === 'string') return found;
    const image = asked.board ? null : await this.#imageOf(asked, found);
    return (
      (await this.#replay(asked, { survey: found, image, results }, isGlimpse ? BRIEF : WHOLE)) ??
      'unread'
    );
  }

  /** Looks for the cause of a failure in the answers, and in runs of a few failing cases. */
  async inquire(results: Results, lead: Case): Promise<Finding> {
    const trace = await this.trace(lead, results);
    if (typeof trace === 'string') return { asked: lead, trace, cause: diagnose(results) };
    // A picture that is turned names other squares than the code saw, so a plain one is better.
    for (const asked of trace.violation && !trace.image ? [] : otherSuspects(results)) {
      const other = await this.trace(asked, results);
      if (typeof other === 'string' || !other.cause) continue;
      if (other.cause.key === other.violation?.message.key)
        return { asked, trace: other, cause: other.cause };
    }
    return { asked: lead, trace, cause: trace.cause };
  }

  async #replay(asked: Case, background: Background, extent: typeof BRIEF): Promise<Replay | null> {
    const { streams, filling } = background.survey.layout;
    const names = [
      ...streams.map(([name]) => name),
      ...(filling && background.results ? [filling] : []),
    ];
    return replay(...(await this.#record(asked, names as Stream[], extent)), background);
  }

  /** The touches become rows of numbers, each led by the index of its stream. */
  async #record(
    asked: Case,
    wanted: Stream[] | null,
    { cap, share }: typeof BRIEF,
  ): Promise<Parameters<typeof survey>> {
    const { touches, ending } = await this.recorder(asked, { streams: wanted, cap }, share);
    const streams = [...new Set(touches.map(([stream]) => stream))];
    const rows = new Float64Array(touches.length * (1 + WIDTH)).fill(Number.NaN);
    for (const [index, [stream, ...numbers]] of touches.entries()) {
      rows.set([streams.indexOf(stream), ...numbers], index * (1 + WIDTH));
    }
    return [{ convention: this.convention, asked, ending, streams }, rows];
  }

  /** The mirror image that the code solves in place of this target, if it does. */
  async #imageOf(asked: Case, found: Survey): Promise<Square | null> {
    const isAlike = async (other: Square): Promise<boolean> => {
      const plain = await this.#twin({ ...asked, to: TWIN }, found);
      return !!plain && plain === (await this.#twin({ ...asked, to: other }, found));
    };
    const dropsSigns = Math.min(...asked.to) < 0 && (await isAlike([-TWIN[0], -TWIN[1]]));
    const [a, b] = dropsSigns ? (asked.to.map(Math.abs) as Square) : asked.to;
    const swaps = b > a && a >= 0 && (await isAlike([TWIN[1], TWIN[0]]));
    return swaps ? [b, a] : dropsSigns ? [a, b] : null;
  }

  /** A whole run as text, to compare with the run to a mirror image. */
  async #twin(asked: Case, found: Survey): Promise<string | null> {
    const id = `${asked.to}`;
    if (!this.#twins.has(id)) {
      const run = await this.#replay(asked, { survey: found, image: null, results: null }, BRIEF);
      const ending = run?.outcome.ending.type;
      // A run that was cut off has told us nothing, and is tried again.
      if (ending === 'stopped') return null;
      this.#twins.set(
        id,
        run && ending === 'returned' ? run.squares.slice(run.unfolded).join(' ') : null,
      );
    }
    return this.#twins.get(id) ?? null;
  }
}
