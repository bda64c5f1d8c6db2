// Takes changes of options to the screen, solving anew when they call for it. Start at `#update`.

import type { KnightMovesElement } from '../api.d.ts';
import { pick } from '../base/equal.ts';
import { clamp } from '../base/geometry.ts';
import {
  type Crash,
  type Job,
  type LearnerTrace,
  PROBLEM,
  published,
  type Race,
  type Refusal,
  solve,
} from '../engine/index.ts';
import { type Changes, NO_CHANGES, withValue } from '../model/changes.ts';
import { differ, type Name, SOLVED, type Values } from '../model/options.ts';
import { type Lineup, type Resolution, resolve } from '../model/resolve.ts';
import type { PendingPlayback } from '../model/state.ts';
import { longest, sliderOf, spanOf } from '../model/timeline.ts';
import { transition } from '../model/transition.ts';
import type { JobRunner } from './job-runner.ts';
import { type Playback, prefersReducedMotion } from './playback.ts';
import type { Store } from './store.ts';

/** The options that make no sense on an older race, and so wait for the new one. */
const OF_THE_RACE = [...SOLVED, 'mode', 'seed', 'view', 'range'] as const;

const isSolved = (name: string): boolean => SOLVED.some((solved) => solved === name);

export function resultsOf(race?: Race): KnightMovesElement['results'] {
  const entries = race?.lanes.flatMap(({ id, run }) => (run ? [[id, published(run.result)]] : []));
  return Object.fromEntries(entries ?? []);
}

export class Requests {
  readonly #store: Store;
  readonly #jobs: JobRunner;
  readonly #playback: Playback;
  /** Values as they were given. Reading them starts the engine, which a sleeping element must not. */
  readonly #unread = new Map<Name, [value: unknown, changed?: Name]>();
  #read = NO_CHANGES;
  /** Learners' traces that are to join the next race. */
  #learnerTraces?: LearnerTrace[];
  /** Whether the race on screen took the place of one that crashed. */
  #isSecondTry = false;

  constructor(store: Store, jobs: JobRunner, playback: Playback) {
    [this.#store, this.#jobs, this.#playback] = [store, jobs, playback];
  }

  /** An attribute or a property. Those that are set in one turn are checked together. */
  assign(name: Name, value: unknown): void {
    this.#add(name, value);
    const { pendingPlayback } = this.#store.state;
    const { step, ...withoutStep } = pendingPlayback;
    this.#request(name === 'step' ? withoutStep : pendingPlayback, isSolved(name));
  }

  /** A change that a person makes. `changed` is the option that they had in mind. */
  change(
    values: Partial<Record<Name, unknown>>,
    playback: PendingPlayback = {},
    changed?: Name,
  ): void {
    for (const [name, value] of Object.entries(values) as [Name, unknown][]) {
      this.#add(name, value, changed ?? name);
    }
    const pending = { ...this.#store.state.pendingPlayback, ...playback };
    this.#request(pending, Object.keys(values).some(isSolved));
  }

  /** Reports a fault along with the values that are waiting, as if one of them had it. */
  report(refusal: Refusal): void {
    const changes = this.#changes;
    this.#read = { ...changes, faults: [...changes.faults, { refusal }] };
  }

  showLearnerTraces(learnerTraces: LearnerTrace[]): void {
    this.#learnerTraces = learnerTraces;
    this.#request(this.#store.state.pendingPlayback, true);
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
    this.#jobs.start('request', this.#update());
    this.#store.update({ phase: 'solving' });
  }

  /** Gives back the memory. The options and the step stay, to come back to. */
  sleep(): void {
    const { race, pendingPlayback } = this.#store.state;
    this.#jobs.cancel('request');
    this.#playback.halt();
    this.#store.update({
      phase: 'asleep',
      pendingPlayback: race ? { ...pendingPlayback, play: false } : pendingPlayback,
      race: undefined,
      exercise: undefined,
      paths: undefined,
      distances: undefined,
      inspections: undefined,
    });
    race?.free();
  }

  /** Resolves once all that was asked is shown or refused. */
  settled(): Promise<void> {
    this.wake();
    return this.#jobs.idle();
  }

  /** The same without waiting, for printing. */
  settleNow(): void {
    this.wake();
    this.#jobs.finishNow();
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

  /** A change of the problem cancels the solve that is under way. Any other joins it. */
  #request(pendingPlayback: PendingPlayback, changesRace: boolean): void {
    this.#isSecondTry = false;
    const isAsleep = this.#store.state.phase === 'asleep';
    this.#store.update({ phase: isAsleep ? 'asleep' : 'solving', pendingPlayback });
    if (isAsleep) return;
    if (changesRace || !this.#jobs.isRunning('request'))
      this.#jobs.start('request', this.#update());
    else queueMicrotask(() => this.#restyleOldRace());
  }

  /** The whole way from a click to the new state. It is a job so that printing can finish it. */
  *#update(): Job<void> {
    const changes = this.#changes;
    const resolution = yield* resolve(this.#store.state, changes, (lineup) =>
      this.#raceFor(lineup),
    );
    // From here on, a listener that sets an option makes a request of its own.
    this.#jobs.cancel('request');
    this.#show(resolution);
  }

  *#raceFor(lineup: Lineup): Job<Race> {
    const { race, options, learnerTraces } = this.#store.state;
    if (race && !this.#learnerTraces && !differ(lineup, options, SOLVED)) return race;
    this.#restyleOldRace();
    return yield* solve(lineup, lineup.algorithms, this.#learnerTraces ?? learnerTraces);
  }

  /** A new theme or panel need not wait for a long solve. */
  #restyleOldRace(): void {
    const { race, phase, options } = this.#store.state;
    if (!race || phase !== 'solving') return;
    const { step, ...values } = this.#changes.values;
    this.#store.update({ options: { ...options, ...values, ...pick(options, OF_THE_RACE) } });
  }

  #show(resolution: Resolution): void {
    const [store, playback] = [this.#store, this.#playback];
    const [before, changes] = [store.state, this.#changes];
    const { change, at, play } = transition(before, changes, resolution, {
      wasPlaying: playback.wantsToPlay,
      mayAutoplay: !prefersReducedMotion(),
    });
    const learnerTraces = this.#learnerTraces ?? before.learnerTraces;
    [this.#read, this.#learnerTraces] = [NO_CHANGES, undefined];
    store.update({ ...change, learnerTraces });

    const { options, exercise } = store.state;
    const race = store.state.race === before.race ? undefined : store.state.race;
    if (race) before.race?.free();
    race?.onCrash((crash) => queueMicrotask(() => this.#recover(race, crash)));

    if (race || play === 'no' || exercise) playback.halt();
    // A step that was asked for is shown at rest, so that `ready` means the final picture.
    const isStepAsked = 'step' in { ...changes.values, ...before.pendingPlayback };
    playback.seek(at, !race && !isStepAsked && at.step === before.clock.step);
    const { step, end } = sliderOf(store.state);
    const carriesOn = play === 'carry-on' && (step < end || options.loop);
    if (play === 'start' || carriesOn) playback.playWhenSeen();

    if (race) store.emit('knight-solve', { to: [...options.to], results: resultsOf(race) });
    const faults = [...changes.faults, resolution.fault];
    const messages = new Set(faults.flatMap((fault) => fault?.refusal.message ?? []));
    for (const message of messages) store.emit('knight-error', { message });
  }

  /** Solves the race again in a fresh instance of the engine. If that crashes too, it gives up. */
  #recover(race: Race, refusal: Crash): void {
    if (race !== this.#store.state.race) return;
    this.sleep();
    if (this.#isSecondTry) {
      this.#store.refuse({ refusal }, { phase: 'shown' });
      return;
    }
    this.#isSecondTry = true;
    this.report(refusal);
    this.#store.update({ pendingPlayback: { step: 0, play: false } });
    this.wake();
  }
}
