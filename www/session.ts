// Takes changes of options to the screen, solving anew when they call for it.

import { Changes } from './changes.ts';
import { messageOf } from './engine.ts';
import { startExercise } from './exercise.ts';
import { differ, type Name, type Options, PROBLEM, SETTINGS } from './options.ts';
import { Playback, prefersStill } from './playback.ts';
import { Race } from './race.ts';
import type { Store } from './store.ts';

/** Past this many squares, solving is announced and spread over several turns of the event loop. */
const LARGE_AREA = 1_000_000;

/** How the next showing should begin. */
interface Cue {
  step?: number;
  play?: boolean;
  isAutomatic?: boolean;
  keepCamera?: boolean;
}

export class Session {
  readonly playback: Playback;
  readonly #changes = new Changes();
  #cue: Cue = {};
  #awake = false;
  /** The newest request. A slow solve that finds another one here has been overtaken. */
  #pending?: Promise<void>;

  constructor(readonly store: Store) {
    this.playback = new Playback(store);
  }

  /** An attribute or property. Those set together are checked together. */
  assign(name: Name, value: unknown): void {
    this.#changes.add(name, value);
    if (name === 'step') this.#cue.step = undefined;
    if (this.#awake) this.#request();
  }

  /** A property's value: what was just set, until it has been accepted or refused. */
  current<N extends Name>(name: N): Options[N] {
    const { options, race, steps } = this.store;
    const { batch } = this.#changes;
    const wanted = { ...options, ...batch };
    if (name !== 'step') return wanted[name];
    const isNew = differ(wanted, options, PROBLEM);
    const step = batch.step ?? (isNew ? 0 : options.step);
    return Math.max(0, Math.min(step, race && !isNew ? steps : step)) as Options[N];
  }

  /** A change that the learner makes. */
  change(values: Partial<Record<Name, unknown>>, cue: Cue = {}): void {
    for (const [name, value] of Object.entries(values))
      this.#changes.add(name as Name, value, true);
    if (Object.keys(values).every((name) => name in this.#changes.batch))
      Object.assign(this.#cue, cue);
    this.#request();
  }

  /** Sets the target and runs to it. */
  aim(to: unknown): void {
    this.change({ to }, prefersStill() ? { step: Infinity } : { step: 0, play: true });
  }

  /** Changes the problem. A finished run stays finished, so the effect shows at once. */
  edit(values: Partial<Record<Name, unknown>>, keepCamera = false): void {
    const { step, end } = this.store.dial;
    this.change(values, { step: end && step === end ? Infinity : 0, keepCamera });
  }

  get playing(): boolean {
    return (this.#pending && this.#cue.play) ?? this.store.playing;
  }

  /** Plays even out of view, because a script asked. */
  play(): void {
    this.wake();
    this.playback.setInView(true);
    if (this.#pending) this.#cue.play = true;
    else this.playback.play();
  }

  pause(): void {
    if (this.#pending || !this.#awake) this.#cue.play = false;
    this.playback.pause();
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.#request();
  }

  /** Gives back the memory. The options and the step stay, to come back to. */
  sleep(): void {
    if (!this.#awake) return;
    if (this.store.race) this.#cue.play = false;
    this.#awake = this.store.working = false;
    this.#pending = undefined;
    this.#drop();
    this.store.draw();
  }

  async ready(): Promise<void> {
    this.wake();
    while (this.#pending) await this.#pending;
    this.store.draw();
  }

  #request(): void {
    const isLatest = (): boolean => this.#pending === request;
    const request = Promise.resolve().then(() => (isLatest() ? this.#settle(isLatest) : undefined));
    this.#pending = request;
  }

  async #settle(isLatest: () => boolean): Promise<void> {
    const { store } = this;
    const before = store.options;
    let { options, race, isRefusal } = this.#changes.choose(store);
    const { batch } = this.#changes;
    const isNew = !store.revision || differ(options, before, PROBLEM);
    // A step or a start that came with a refused problem was not meant for the one that stays.
    const asked: Cue =
      isRefusal && store.revision ? {} : { ...this.#cue, step: this.#cue.step ?? batch.step };
    const autoplay = options.autoplay && !prefersStill();
    let cue: Cue = {
      ...asked,
      isAutomatic: !asked.play,
      step: asked.step ?? (isNew ? 0 : race && before.step),
      play: asked.play ?? (isNew || batch.autoplay ? autoplay : race && store.playing),
    };
    if (race) {
      try {
        await this.#solve(race, isLatest);
      } catch (error) {
        race.free();
        this.#changes.errors.push(messageOf(error));
        // The old runs made way for the new ones, so they have to be solved again.
        [options, race, cue] = [before, solvedAtOnce(before), { step: before.step }];
      }
      if (!isLatest()) return race?.free();
    }
    this.#show(options, cue, race);
  }

  async #solve(race: Race, isLatest: () => boolean): Promise<void> {
    const isLarge = race.area > LARGE_AREA;
    if (isLarge) {
      this.playback.pause();
      this.store.working = true;
      this.store.draw();
    }
    // WebAssembly's memory never shrinks, so the old runs go before the new ones come.
    this.#drop();
    for (const lane of race.lanes) {
      if (isLarge) await breathe();
      if (!isLatest()) return;
      race.solve(lane);
    }
  }

  #drop(): void {
    const { store } = this;
    this.playback.pause();
    store.race?.free();
    store.walks.clear();
    store.race = store.exercise = undefined;
  }

  #show(options: Options, cue: Cue, race?: Race): void {
    const { store, playback } = this;
    const [before, errors] = [store.options, [...new Set(this.#changes.errors)]];
    const isTouched = SETTINGS.some((name) => name in this.#changes.batch);
    this.#changes.clear();
    [this.#pending, this.#cue] = [undefined, {}];

    store.options = { ...options, step: before.step };
    store.race = race ?? store.race;
    if (race || !errors.length) store.revision++;
    if (race || errors.length || isTouched) store.settings++;
    if (differ(options, before, PROBLEM) && !cue.keepCamera)
      store.camera = store.inspected = undefined;
    if (!options.panels.includes('editor') && store.tool !== 'inspect') store.tool = 'target';
    const count = options.paths && options.mode === 'watch' && store.race?.pathCount;
    const uncounted =
      count instanceof Error ? [`Shortest paths cannot be counted. ${count.message}`] : [];
    store.set({ error: [...errors, ...uncounted].join('\n'), working: false });
    if (race || !before.paths) errors.push(...uncounted);

    if (race || options.mode !== before.mode) startExercise(this);
    if (!store.exercise && cue.step !== undefined) playback.seek(cue.step, undefined, false);
    // Unlike Play, autoplay does not rewind: a link to the end of a run must open there.
    const isOver = store.options.step >= store.dial.end;
    if (cue.play && !(cue.isAutomatic && isOver)) playback.playWhenInView();

    if (race) store.emit('knight-solve', { to: [...options.to], results: race.results });
    for (const message of errors) store.emit('knight-error', { message });
  }
}

function solvedAtOnce(options: Options): Race | undefined {
  let race: Race | undefined;
  try {
    race = new Race(options);
    for (const lane of race.lanes) race.solve(lane);
    return race;
  } catch {
    // The error that led here is the one to report.
    race?.free();
    return undefined;
  }
}

/** Lets the browser paint and take input. A hidden tab has no frames, so a timer backs them up. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
