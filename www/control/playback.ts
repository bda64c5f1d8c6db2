// Actions on the clock that all panes share.

import { clamp } from '../base/geometry.ts';
import type { At } from '../engine/index.ts';
import type { Options } from '../model/options.ts';
import { type Clock, isMoving, type PendingPlayback } from '../model/state.ts';
import { longest, nextStop, rateOf, sliderOf, spanOf } from '../model/timeline.ts';
import type { Store } from './store.ts';

/** A longer gap between frames means the tab was in the background, and is not made up for. */
const MAX_FRAME_MS = 200;
const MS_PER_MOVE = 350;
const LONGEST_WALK_MS = 2000;
/** How long a loop rests on its last step. */
const REST_MS = 1200;

export const prefersReducedMotion = (): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches;

/** A run from its start or, for someone who wants no motion, at its end. */
export function playFromStart(): PendingPlayback {
  return prefersReducedMotion() ? { step: Infinity, play: false } : { step: 0, play: true };
}

export class Playback {
  readonly #store: Store;
  #frame = 0;
  #isSeen = true;
  /** Whether play is only waiting for the element to be seen. */
  #isHeld = false;
  /** The fraction of a step that has built up, and the time spent resting at a loop's end. */
  #owed = 0;
  #rested = 0;

  constructor(store: Store) {
    this.#store = store;
  }

  /** Moves the clock. The knight walks its path in each pane that this brings to its end. */
  seek({ step: wanted, tries }: At, walk = true): void {
    const { clock, race, options } = this.#store.state;
    const { start, end } = spanOf(options, longest(race?.lanes));
    const step = clamp(wanted, start, end);
    const walks = (walk ? (race?.lanes ?? []) : []).flatMap((lane) => {
      const last = longest([lane]);
      if (step < last) return [];
      const share = clock.step < last && !prefersReducedMotion() ? 0 : clock.walks[lane.id];
      return share === undefined ? [] : [[lane.id, share]];
    });
    this.#set({ step, tries, walks: Object.fromEntries(walks) });
    if (step !== clock.step) this.#store.emit('knight-step', { step });
  }

  /** Stops, and goes to a step. */
  jump(step: number, tries?: number): void {
    this.pause();
    this.seek({ step, tries });
  }

  /** One press forward or back. */
  advance(forward: boolean, stride: Options['stride'] = this.#store.state.options.stride): void {
    const stop = nextStop(this.#store.state, stride, forward);
    // A pane that is shown alone may have ended long before the clock, which must not go back to it.
    this.jump(forward ? Math.max(stop, this.#store.state.clock.step) : stop);
  }

  toStart(): void {
    this.#saveForNextRace({ step: 0 });
    this.jump(0);
  }

  toEnd(): void {
    const { state } = this.#store;
    this.#saveForNextRace({ step: Infinity });
    this.jump(Math.max(sliderOf(state).end, state.clock.step));
  }

  /** Plays even if the element is out of sight. */
  play(): void {
    const { state } = this.#store;
    const { start, step, end } = sliderOf(state);
    if (
      this.#saveForNextRace({ play: true }) ||
      state.clock.playing ||
      state.exercise ||
      start === end
    )
      return;
    [this.#isHeld, this.#owed, this.#rested] = [false, 0, 0];
    this.#set({ playing: true });
    if (step === end) this.seek({ step: start });
  }

  playWhenSeen(): void {
    if (this.#isSeen) this.play();
    else this.#isHeld = true;
  }

  pause(): void {
    this.#saveForNextRace({ play: false });
    this.halt();
  }

  /** Stops the run on screen, and leaves it open whether the next one plays. */
  halt(): void {
    this.#isHeld = false;
    if (this.#store.state.clock.playing) this.#set({ playing: false });
  }

  toggle(): void {
    if (this.isPlaying) this.pause();
    else this.play();
  }

  /** Whether it plays, or will as soon as the changes on their way are shown. */
  get isPlaying(): boolean {
    const { phase, pendingPlayback, clock } = this.#store.state;
    return (phase === 'solving' ? pendingPlayback.play : undefined) ?? clock.playing;
  }

  get wantsToPlay(): boolean {
    return this.#isHeld || this.#store.state.clock.playing;
  }

  setSeen(isSeen: boolean): void {
    if (isSeen === this.#isSeen) return;
    const { wantsToPlay } = this;
    this.#isSeen = isSeen;
    this.halt();
    if (!isSeen) this.#set({ walks: {} });
    if (wantsToPlay) this.playWhenSeen();
  }

  /** While a solve is pending, saves the command for the new race. Returns true if it was saved. */
  #saveForNextRace(command: PendingPlayback): boolean {
    const { phase, pendingPlayback } = this.#store.state;
    if (phase === 'shown') return false;
    this.#store.update({ pendingPlayback: { ...pendingPlayback, ...command } });
    return true;
  }

  #set(change: Partial<Clock>): void {
    const clock = { ...this.#store.state.clock, ...change };
    this.#store.update({ clock });
    if (isMoving(clock)) {
      this.#frame ||= requestAnimationFrame((now) => this.#tick(now, now));
    } else {
      cancelAnimationFrame(this.#frame);
      this.#frame = 0;
    }
  }

  #tick(now: number, last: number): void {
    // Asked for first, so that whatever stops the clock meanwhile cancels it.
    this.#frame = requestAnimationFrame((next) => this.#tick(next, now));
    const elapsed = Math.min(now - last, MAX_FRAME_MS);
    this.#walk(elapsed);
    if (this.#store.state.clock.playing) this.#run(elapsed);
  }

  #walk(elapsed: number): void {
    const { race, clock } = this.#store.state;
    if (!Object.keys(clock.walks).length) return;
    const walks = Object.entries(clock.walks).flatMap(([id, share]) => {
      const moves = race?.lanes.find((lane) => lane.id === id)?.run?.result.moves;
      const next = moves ? share + elapsed / Math.min(MS_PER_MOVE * moves, LONGEST_WALK_MS) : 1;
      return next < 1 ? [[id, next]] : [];
    });
    this.#set({ walks: Object.fromEntries(walks) });
  }

  #run(elapsed: number): void {
    const { options, clock } = this.#store.state;
    const { start, step, end } = sliderOf(this.#store.state);
    if (step < end) {
      this.#owed += (rateOf(this.#store.state) * elapsed) / 1000;
      const next = Math.min(step + Math.floor(this.#owed), end);
      this.#owed %= 1;
      if (next === end && !options.loop) this.halt();
      if (next > step) this.seek({ step: next });
    } else if (!options.loop) {
      this.halt();
    } else if (!Object.keys(clock.walks).length) {
      this.#rested += elapsed;
      if (this.#rested < REST_MS) return;
      this.#rested = 0;
      this.seek({ step: start });
    }
  }
}
