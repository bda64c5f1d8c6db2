// The clock that all panes share.

import { longest } from './race.ts';
import type { Store } from './store.ts';

/** Left to itself, a small search goes at this many steps a second… */
const SLOWEST = 3.5;
/** …and a large one ends in this many seconds. */
const LONGEST = 18;
/** A longer gap between frames means the tab was in the background, and is not made up for. */
const MAX_FRAME_MS = 200;

export const prefersStill = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

export class Playback {
  #frame = 0;
  #inView = true;
  /** Whether play is only waiting for the element to come into view. */
  #held = false;

  constructor(private readonly store: Store) {}

  /** Moves the clock. The knight walks its path in each pane that this brings to its end. */
  seek(wanted: number, tries?: number, walk = true): void {
    const { store } = this;
    const [before, step] = [store.options.step, Math.max(0, Math.min(wanted, store.steps))];
    for (const lane of store.race?.lanes ?? []) {
      const end = longest([lane]);
      if (!walk || step < end) store.walks.delete(lane);
      else if (before < end && !prefersStill()) store.walks.set(lane, performance.now());
    }
    store.set({ options: { ...store.options, step }, tries });
    if (step !== before) store.emit('knight-step', { step });
  }

  /** Stops, and goes to a step. */
  jump(step: number, tries?: number): void {
    this.pause();
    this.seek(step, tries);
  }

  /** Goes some steps forward or back, among those that the panes on screen have. */
  advance(steps: number): void {
    const { step, end } = this.store.dial;
    this.jump(Math.min(step + steps, end));
  }

  /** Goes to the next or previous level of the first unfinished pane, or telling moment of any. */
  skip(forward: boolean, telling: boolean): void {
    const { step, end } = this.store.dial;
    const runs = this.store.lanes.flatMap((lane) => lane.solved?.run ?? []);
    const running = runs.filter((run) => (forward ? run.steps > step : run.steps >= step));
    const guides = telling
      ? runs.filter((run) => !forward || run.steps > step)
      : running.slice(0, 1);
    const stops = guides.map((run) => run.stop(step, forward, telling));
    this.jump(forward ? Math.min(end, ...stops) : Math.max(0, ...stops));
  }

  play(): void {
    const { store } = this;
    const end = (): number => store.dial.end;
    if (store.playing || store.exercise || end() === 0) return;
    store.set({ playing: true });

    let last: number | undefined;
    let owed = 0;
    const tick = (now: number): void => {
      const { speed } = store.options;
      const rate = speed === 'auto' ? Math.max(SLOWEST, end() / LONGEST) : speed;
      owed += (rate * Math.min(now - (last ?? now), MAX_FRAME_MS)) / 1000;
      last = now;
      // Asked for first, so that a listener which pauses during the seek cancels it.
      this.#frame = requestAnimationFrame(tick);
      if (owed < 1) return;
      const step = Math.min(store.options.step + Math.floor(owed), end());
      owed %= 1;
      if (step === end()) this.pause();
      this.seek(step);
      store.draw();
    };
    this.#frame = requestAnimationFrame(tick);
    if (store.options.step >= end()) this.seek(0);
  }

  playWhenInView(): void {
    if (this.#inView) this.play();
    else this.#held = true;
  }

  setInView(inView: boolean): void {
    const wantsToPlay = this.#held || this.store.playing;
    this.#inView = inView;
    this.pause();
    if (wantsToPlay) this.playWhenInView();
  }

  pause(): void {
    this.#held = false;
    cancelAnimationFrame(this.#frame);
    if (this.store.playing) this.store.set({ playing: false });
  }

  toggle(): void {
    if (this.store.playing) this.pause();
    else this.play();
  }
}
