// Actions by which a person changes the problem.

import { type Square, same } from '../base/geometry.ts';
import {
  asRefusal,
  type ProblemOptions,
  problemOf,
  type Understood,
  understand,
} from '../engine/index.ts';
import { cameraOf } from '../model/camera.ts';
import type { Box } from '../model/notice.ts';
import type { Name } from '../model/options.ts';
import type { Camera, PendingPlayback } from '../model/state.ts';
import { sliderOf } from '../model/timeline.ts';
import { type Playback, playFromStart } from './playback.ts';
import type { Requests } from './requests.ts';
import type { Store } from './store.ts';

export class Editing {
  readonly #store: Store;
  readonly #requests: Requests;
  readonly #playback: Playback;

  constructor(store: Store, requests: Requests, playback: Playback) {
    [this.#store, this.#requests, this.#playback] = [store, requests, playback];
  }

  /** Sets the target and runs to it. */
  setTarget(to: Square): void {
    // The arrow keys go back to stepping the search.
    this.#store.update({ cursor: undefined });
    this.#requests.change({ to }, { ...playFromStart(), keepsCamera: false });
  }

  /** Changes the problem, and leaves the clock where it is so that the effect shows at once. */
  edit(values: Partial<Record<Name, unknown>>, playback: PendingPlayback = {}): void {
    this.#requests.change(values, { ...this.#sameMoment(), ...playback });
  }

  /** Drags the start or the target. The board holds still, and the searches are shown finished. */
  dragEnd(end: 'from' | 'to', square: Square): void {
    const isTaken = this.#store.state.race?.board.barrier(square);
    if (isTaken || same(square, this.#requests.current(end))) return;
    this.#requests.change(
      { [end]: square },
      { step: Infinity, play: false, ...this.#holdCamera() },
    );
  }

  /** Gives the camera back as it was before the drag. */
  dropEnd(camera?: Camera): void {
    this.#store.update({ camera });
  }

  moveStart(from: Square): void {
    this.edit({ from }, this.#holdCamera());
  }

  toggleBlocked(square: Square): void {
    this.#block([square], this.#store.state.race?.board.barrier(square) !== 'blocked');
  }

  /** Blocks or frees squares that the pointer passed over, sparing the ends and the board's edge. */
  paint(squares: Square[], isBlocking: boolean): void {
    const { race, options } = this.#store.state;
    const isSpared = (square: Square): boolean =>
      same(square, options.from) ||
      same(square, options.to) ||
      race?.board.barrier(square) === 'off-board';
    this.#block(
      squares.filter((square) => !isSpared(square)),
      isBlocking,
    );
  }

  /** Typing clears the error about the previous text. */
  draft(box: Box, text: string): void {
    this.#store.update({ drafts: { ...this.#store.state.drafts, [box]: text }, notice: undefined });
  }

  /** Takes what was typed or pasted into a box. */
  submit(box: Box, text: string): void {
    let understood: Understood;
    try {
      understood = understand(box, text, this.#problem());
    } catch (error) {
      const refusal = asRefusal(error);
      this.#store.update({ notice: { kind: 'refused', faults: [{ refusal, changed: box }] } });
      this.#store.emit('knight-error', { message: refusal.message });
      return;
    }
    const { readings, question, isNotable } = understood;
    if (question) this.#store.update({ notice: { kind: 'question', box, question, readings } });
    else if (readings[0]) this.take(box, readings[0], isNotable);
  }

  take(box: Box, { changes, summary }: Understood['readings'][0], isNotable = true): void {
    const undo = { problem: this.#problem(), step: this.#store.state.clock.step };
    const notice = isNotable ? ({ kind: 'info', text: summary, undo } as const) : undefined;
    const moment = box === 'to' ? playFromStart() : this.#sameMoment();
    this.#requests.change(changes, { ...moment, notice, keepsCamera: false }, box);
  }

  undo(): void {
    const { notice } = this.#store.state;
    if (notice?.kind !== 'info' || !notice.undo) return;
    this.#requests.change({ ...notice.undo.problem }, { step: notice.undo.step, play: false });
  }

  dismiss(): void {
    this.#store.update({ notice: undefined, drafts: {} });
  }

  #problem(): ProblemOptions {
    return problemOf(this.#store.state.options);
  }

  #block(squares: Square[], isBlocking: boolean): void {
    const walls = this.#requests.current('blocked');
    const changing = new Map(squares.map((square) => [String(square), square]));
    const others = walls.filter((wall) => !changing.has(String(wall)));
    const blocked = isBlocking ? [...others, ...changing.values()] : others;
    if (blocked.length !== walls.length) this.edit({ blocked }, this.#holdCamera());
  }

  #sameMoment(): PendingPlayback {
    const { state } = this.#store;
    const { step, end } = sliderOf(state);
    const isOver = state.pendingPlayback.step === Infinity || (end > 0 && step === end);
    return { step: isOver ? Infinity : step, play: !isOver && this.#playback.isPlaying };
  }

  /** The board must not move under the hand that is editing it. */
  #holdCamera(): PendingPlayback {
    this.#store.update({ camera: cameraOf(this.#store.state) });
    return { keepsCamera: true };
  }
}
