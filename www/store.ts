// The one state object of an element. Events change it; it is drawn at most once a frame.

import type { KnightEvents, Square } from './api.d.ts';
import type { Camera } from './board/camera.ts';
import type { Exercise } from './exercise.ts';
import { DEFAULTS, type Options } from './options.ts';
import { type At, type Lane, longest, type Race, type Solved } from './race.ts';

/** What a click on the board does. */
export type Tool = 'target' | 'inspect' | 'start' | 'block';

export class Store {
  /** What is on screen. */
  options: Options = { ...DEFAULTS };
  race?: Race;
  /** Counts accepted changes, so that text boxes know when to drop what was typed in them. */
  revision = 0;
  /** Counts the times anything but the step was set, even if refused or to the value it had. */
  settings = 0;
  error = '';
  working = false;
  exercise?: Exercise;

  /** How many of the current step's moves to show, while the learner walks through them. */
  tries?: number;
  playing = false;
  /** When each lane's knight set off along its path, while it is still walking. */
  readonly walks = new Map<Lane, number>();

  /** Unset while the camera frames the search by itself. */
  camera?: Camera;
  /** How it last did so. */
  framing?: Camera;
  tool: Tool = 'target';
  /** The square under the mouse, on a board or in a list. */
  pointed?: Square;
  /** The square that the keyboard is on. */
  cursor?: Square;
  inspected?: Square;
  /** How many entries to show at each end of a list. */
  extent = 8;
  /** What was just copied, or failed to be. */
  copied?: { text: string; ok: boolean };

  /** Told after every drawing. */
  readonly listeners = new Set<() => void>();
  #frame = 0;

  constructor(
    readonly host: HTMLElement,
    readonly paint: () => void,
  ) {}

  get steps(): number {
    return longest(this.race?.lanes ?? []);
  }

  /** The lanes that have a pane on screen. */
  get lanes(): Lane[] {
    const all = this.race?.lanes ?? [];
    if (this.exercise) return [this.exercise.lane];
    const lit = all.filter((lane) => lane.algorithm.id === this.options.spotlight);
    return lit.length ? lit : all;
  }

  /** The clock as the controls show it: it stops where the panes on screen have all finished. */
  get dial(): { step: number; end: number } {
    const end = longest(this.lanes);
    return { step: Math.min(this.options.step, end), end };
  }

  /** Where a run is. The panes share one clock, so a shorter run waits at its end. */
  at(solved?: Solved): At {
    const [{ step }, end] = [this.options, solved?.result.steps ?? 0];
    return step > end ? { step: end } : { step, tries: this.tries };
  }

  /** Changes some of the state and asks for a redraw. */
  set(change: Partial<Store> = {}): void {
    Object.assign(this, change);
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.paint();
    for (const listener of this.listeners) listener();
  }

  emit<Name extends keyof KnightEvents>(name: Name, detail: KnightEvents[Name]): void {
    this.host.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
  }
}
