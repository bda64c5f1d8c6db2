// Takes changes of options to the screen, solving anew when they call for it.

import type { KnightMovesElement } from '../api.d.ts';
import { pick } from '../base/equal.ts';
import { clamp } from '../base/geometry.ts';
import { afterStart, type Outside, published, type Race, solve } from '../engine/index.ts';
import { soon } from '../engine/jobs.ts';
import { differ, type Name, PROBLEM, SOLVED, type Values } from '../model/options.ts';
import { type Changes, NO_CHANGES, resolve, standIn, withValue } from '../model/resolve.ts';
import { showing } from '../model/showing.ts';
import type { Cue } from '../model/state.ts';
import { dialOf, longest, spanOf } from '../model/timeline.ts';
import type { Errands } from './errands.ts';
import { type Playback, prefersStill } from './playback.ts';
import type { Store } from './store.ts';

const MANY_WALLS = 1000;

export function resultsOf(race?: Race): KnightMovesElement['results'] {
  const entries = race?.lanes.flatMap(({ id, run }) => (run ? [[id, published(run.result)]] : []));
  return Object.fromEntries(entries ?? []);
}

export class Requests {
  readonly #store: Store;
  readonly #errands: Errands;
  readonly #playback: Playback;
  /** Kept raw, since reading them would start the engine. */
  readonly #unread = new Map<Name, [value: unknown, changed?: Name]>();
  #read = NO_CHANGES;
  /** Traces from outside that are to join the next race. */
  #outside?: Outside[];
  /** Resolves when the changes that are waiting have been looked at. */
  #queued?: Promise<void>;

  constructor(store: Store, errands: Errands, playback: Playback) {
    [this.#store, this.#errands, this.#playback] = [store, errands, playback];
  }

  /** An attribute or a property. Those that are set in one turn are checked together. */
  assign(name: Name, value: unknown): void {
    this.#add(name, value);
    const { step, ...cue } = this.#store.state.cue;
    this.#request(name === 'step' ? cue : this.#store.state.cue);
  }

  /** A change that a person makes. `changed` is the option that they had in mind. */
  change(values: Partial<Record<Name, unknown>>, cue: Cue = {}, changed?: Name): void {
    for (const [name, value] of Object.entries(values) as [Name, unknown][]) {
      this.#add(name, value, changed ?? name);
    }
    this.#request({ ...this.#store.state.cue, ...cue });
  }

  showOutside(outside: Outside[]): void {
    this.#outside = outside;
    this.#request(this.#store.state.cue);
  }

  /** A property's value: what was just set, until it has been accepted or refused. */
  current<N extends Name>(name: N): Values[N] {
    const { options, race, clock } = this.#store.state;
    const wanted = { ...options, step: clock.step, ...this.#changes.values };
    if (name !== 'step') return wanted[name];
    const isNew = differ(wanted, options, PROBLEM);
    const { start, end } = spanOf(wanted, race && !isNew ? longest(race.lanes) : Infinity);
    return clamp(this.#changes.values.step ?? (isNew ? 0 : clock.step), start, end) as Values[N];
  }

  wake(): void {
    if (this.#store.state.phase !== 'asleep') return;
    this.#queue(afterStart);
    this.#store.update({ phase: 'solving' });
  }

  /** Gives back the memory. The options and the step stay, to come back to. */
  sleep(): void {
    const { race, cue } = this.#store.state;
    this.#errands.cancel('race');
    this.#playback.halt();
    this.#store.update({
      phase: 'asleep',
      cue: race ? { ...cue, play: false } : cue,
      race: undefined,
      exercise: undefined,
      paths: undefined,
      distances: undefined,
      inspections: undefined,
    });
    race?.free();
  }

  /** Resolves once all that was asked is shown or refused. */
  async settled(): Promise<void> {
    this.wake();
    do await (this.#queued ?? (this.#errands.isBusy && this.#errands.nextEnd()));
    while (this.#queued || this.#errands.isBusy);
  }

  /** The same without waiting, for printing. */
  settleNow(): void {
    this.wake();
    this.#settle();
    this.#errands.finishNow();
  }

  #add(name: Name, value: unknown, changed?: Name): void {
    this.#unread.delete(name);
    this.#unread.set(name, [value, changed]);
  }

  get #changes(): Changes {
    for (const [name, given] of this.#unread) this.#read = withValue(this.#read, name, ...given);
    this.#unread.clear();
    return this.#read;
  }

  #request(cue: Cue): void {
    if (this.#store.state.phase === 'asleep') {
      this.#store.update({ cue });
      return;
    }
    this.#store.update({ phase: 'solving', cue });
    this.#queue(queueMicrotask);
  }

  #queue(later: typeof afterStart): void {
    this.#queued ??= new Promise((resolve) => {
      const settle = (): void => {
        resolve();
        if (this.#queued) this.#settle();
      };
      // Reading thousands of walls is a task's worth.
      later(() =>
        (this.#changes.values.blocked?.length ?? 0) > MANY_WALLS ? soon(settle) : settle(),
      );
    });
  }

  #settle(race?: Race): void {
    this.#queued = undefined;
    const { state } = this.#store;
    if (state.phase !== 'solving') return;
    const resolution = resolve(state, this.#changes);
    const { options, outcome } = resolution;
    const serves = state.race && !this.#outside && !differ(options, state.options, SOLVED);
    if (race || serves || outcome === 'unsolvable') {
      this.#show(resolution, race);
      return;
    }

    const outside = this.#outside ?? state.outside;
    const subject = [pick(options, PROBLEM), options.algorithms, outside] as const;
    this.#errands.start('race', {
      subject,
      job: () => solve(...subject),
      done: (solved) => {
        // A newer request is about to cancel this one.
        if (this.#queued) solved.free();
        else this.#settle(solved);
      },
      refused: (refusal) => {
        this.#read = { ...this.#changes, tried: [...this.#read.tried, { options, refusal }] };
        this.#settle();
      },
    });
    // How the old race is shown need not wait for the new one.
    const waiting = pick(state.options, [...SOLVED, 'mode', 'seed', 'view', 'range']);
    if (state.race) this.#store.update({ options: { ...options, ...waiting } });
  }

  #show(resolution: ReturnType<typeof resolve>, race?: Race): void {
    const [store, playback] = [this.#store, this.#playback];
    const [before, { values }] = [store.state, this.#changes];
    const { change, at, play } = showing(before, resolution, {
      values,
      race,
      wasPlaying: playback.wantsToPlay,
      mayAutoplay: !prefersStill(),
    });
    const outside = this.#outside ?? before.outside;
    const far = standIn(resolution, race);
    [this.#read, this.#outside] = [NO_CHANGES, undefined];
    this.#errands.cancel('race');
    store.update({ ...change, outside, ...(race && { distances: undefined }), ...far });
    if (race) before.race?.free();

    const { clock } = before;
    if (race || play === 'no' || store.state.exercise) playback.halt();
    // A step that was asked for is shown at rest, so that `ready` means the final picture.
    const isUntouched =
      !race && at.step === clock.step && !('step' in { ...values, ...before.cue });
    playback.seek(far.notice ? { step: Infinity } : at, isUntouched);
    const { step, end } = dialOf(store.state);
    const carriesOn = play === 'carry-on' && (step < end || resolution.options.loop);
    if (!far.notice && (play === 'start' || carriesOn)) playback.playWhenSeen();

    if (race)
      store.emit('knight-solve', { to: [...resolution.options.to], results: resultsOf(race) });
    const messages = new Set(resolution.faults.map(({ refusal }) => refusal.message));
    for (const message of messages) store.emit('knight-error', { message });
  }
}
