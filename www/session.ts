// Takes changes of options to the screen: checks them, solves anew if need be, or refuses them.

import { messageOf } from './engine.ts';
import { startExercise } from './exercise.ts';
import { DEFAULTS, differ, type Name, type Options, PROBLEM, parse, pick } from './options.ts';
import { Playback, prefersStill } from './playback.ts';
import { Race } from './race.ts';
import type { Store } from './store.ts';

/** Past this many squares, solving is announced and spread over several turns of the event loop. */
const LARGE_AREA = 1_000_000;
const SOLVED = [...PROBLEM, 'algorithms'] as const;

/** How the next showing should begin. */
interface Cue {
  step?: number;
  play?: boolean;
  keepCamera?: boolean;
}

export class Session {
  readonly playback: Playback;
  /** What has been asked for. It differs from the store's options while pending or refused. */
  #wanted: Options = DEFAULTS;
  #unread = new Map<Name, unknown>();
  #errors: string[] = [];
  #cue: Cue = {};
  #awake = false;
  #pending?: Promise<void>;
  /** Counts requests, so that a slow solve can tell that a newer one has overtaken it. */
  #latest = 0;
  #inView = true;
  /** Whether playing is only waiting for the element to come into view. */
  #held = false;

  constructor(readonly store: Store) {
    this.playback = new Playback(store);
  }

  /** An attribute or property. Those set together are checked together. */
  assign(name: Name, value: unknown): void {
    this.#unread.delete(name);
    this.#unread.set(name, value);
    if (this.#awake) this.#request();
  }

  /** A property's value: what was just set, until it has been accepted or refused. */
  current<N extends Name>(name: N): Options[N] {
    this.#read();
    const { options, race, steps } = this.store;
    if (race && !this.#pending) return options[name];
    if (name !== 'step') return this.#wanted[name];
    const isSolved = race && !differ(this.#wanted, options, PROBLEM);
    const step = this.#cue.step ?? (differ(this.#wanted, options, PROBLEM) ? 0 : options.step);
    return Math.max(0, isSolved ? Math.min(step, steps) : step) as Options[N];
  }

  /** A change that the learner makes. It builds on what they see, and is dropped if refused. */
  change(values: Partial<Record<Name, unknown>>, cue: Cue = {}): void {
    if (!this.store.working) this.#wanted = this.store.options;
    for (const [name, value] of Object.entries(values)) this.#unread.set(name as Name, value);
    this.#read();
    if (!this.#errors.length) Object.assign(this.#cue, cue);
    this.#request();
  }

  /** Sets the target and runs to it. */
  aim(to: unknown): void {
    this.change({ to }, prefersStill() ? { step: Infinity } : { step: 0, play: true });
  }

  /** Changes the problem. A finished run stays finished, so the effect shows at once. */
  edit(values: Partial<Record<Name, unknown>>, keepCamera = false): void {
    const { options, steps } = this.store;
    this.change(values, { step: steps && options.step >= steps ? Infinity : 0, keepCamera });
  }

  get playing(): boolean {
    return (this.#pending && this.#cue.play) ?? this.store.playing;
  }

  /** Plays even out of view, because a script asked. */
  play(): void {
    this.wake();
    this.#inView = true;
    if (this.#pending) this.#cue.play = true;
    else this.playback.play();
  }

  pause(): void {
    this.#held = false;
    if (this.#pending || !this.#awake) this.#cue.play = false;
    this.playback.pause();
  }

  setInView(inView: boolean): void {
    this.#inView = inView;
    const held = !inView && (this.#held || this.store.playing);
    if (held) this.playback.pause();
    else if (this.#held) this.playback.play();
    this.#held = held;
  }

  wake(): void {
    if (this.#awake) return;
    this.#awake = true;
    this.#request();
  }

  /** Gives back the memory, keeping what is needed to come back to the same step. */
  sleep(): void {
    const { store } = this;
    this.#cue = { step: this.current('step'), play: this.playing || this.#held };
    this.#latest++;
    this.#awake = this.#held = store.working = false;
    this.#pending = undefined;
    this.#drop();
    store.draw();
  }

  async ready(): Promise<void> {
    this.wake();
    while (this.#pending) await this.#pending;
    this.store.draw();
  }

  #read(): void {
    for (const [name, value] of this.#unread) {
      try {
        const change = parse(name, value);
        this.#wanted = { ...this.#wanted, ...change };
        if (name === 'step') this.#cue.step = change.step;
        if (name === 'autoplay' && change.autoplay && !prefersStill()) this.#cue.play ??= true;
      } catch (error) {
        this.#errors.push(messageOf(error));
      }
    }
    this.#unread.clear();
  }

  #request(): void {
    const request = ++this.#latest;
    const isLatest = (): boolean => request === this.#latest;
    this.#pending = Promise.resolve().then(() => (isLatest() ? this.#settle(isLatest) : undefined));
  }

  async #settle(isLatest: () => boolean): Promise<void> {
    const { store } = this;
    this.#read();
    const before = store.options;
    let [options, race] = this.#choose();
    if (race) {
      const keptStep = differ(options, before, PROBLEM) ? 0 : before.step;
      if (!store.race || differ(options, before, PROBLEM)) {
        this.#cue.play ??= options.autoplay && !prefersStill();
      }
      this.#cue.step ??= keptStep;
      this.#cue.play ??= store.playing;
      try {
        await this.#solve(race, isLatest);
      } catch (error) {
        race.free();
        this.#errors.push(messageOf(error));
        // The old runs made way for the new ones, so they have to be solved again.
        [options, race] = [before, this.#restore(before)];
        this.#cue = { step: before.step };
      }
      if (!isLatest()) return race?.free();
    }
    this.#show(options, race);
  }

  /** The options to show and, if they need one, a checked but unsolved race for them. */
  #choose(): [Options, Race?] {
    const { options: shown, race, revision } = this.store;
    const wanted = this.#wanted;
    // With nothing on screen yet, a refused problem gives way to a usable one.
    const fallbacks = revision
      ? [pick(shown, PROBLEM), pick(shown, SOLVED)]
      : [{ to: DEFAULTS.to }, pick(DEFAULTS, PROBLEM)];
    for (const options of [wanted, ...fallbacks.map((part) => ({ ...wanted, ...part }))]) {
      if (race && !differ(options, shown, SOLVED)) return [options];
      try {
        return [options, new Race(options)];
      } catch (error) {
        if (options !== wanted) continue;
        this.#errors.push(messageOf(error));
        if (race) this.#cue = differ(wanted, this.#refused, SOLVED) ? {} : this.#cue;
        this.#refused = wanted;
      }
    }
    return [shown];
  }
  /** The last options to be refused. A cue that came with them is dropped; a later one is not. */
  #refused: Options = DEFAULTS;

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

  #restore(options: Options): Race | undefined {
    let race: Race | undefined;
    try {
      race = new Race(options);
      for (const lane of race.lanes) race.solve(lane);
      return race;
    } catch {
      // The first error is the one to report.
      race?.free();
      return undefined;
    }
  }

  #drop(): void {
    const { store } = this;
    this.playback.pause();
    store.race?.free();
    store.walks.clear();
    store.race = store.exercise = undefined;
  }

  #show(options: Options, race?: Race): void {
    const { store, playback } = this;
    const [before, cue, errors] = [store.options, this.#cue, [...new Set(this.#errors)]];
    [this.#pending, this.#cue, this.#errors] = [undefined, {}, []];

    store.options = { ...options, step: before.step };
    store.race = race ?? store.race;
    if (race || !errors.length) store.revision++;
    if (differ(options, before, PROBLEM) && !cue.keepCamera) {
      store.camera = store.inspected = undefined;
    }
    if (!options.panels.includes('editor') && store.tool !== 'inspect') store.tool = 'target';
    const count = options.paths && options.mode === 'watch' && store.race?.pathCount;
    if (count instanceof Error)
      errors.push(`The shortest paths cannot be counted. ${count.message}`);
    store.set({ error: errors.join('\n'), working: false });

    if (race || options.mode !== before.mode) startExercise(this);
    if (!store.exercise && cue.step !== undefined) playback.seek(cue.step, undefined, false);
    if (race || cue.play !== undefined) this.#held = !!cue.play && !this.#inView;
    if (cue.play && this.#inView) playback.play();

    if (race) store.emit('knight-solve', { to: [...options.to], results: race.results });
    for (const message of errors) store.emit('knight-error', { message });
  }
}

/** Lets the browser paint and take input. A hidden tab has no frames, so a timer backs them up. */
function breathe(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    setTimeout(resolve, 100);
  });
}
