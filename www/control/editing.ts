// Actions by which a person changes the problem.

import { type Square, same } from '../base/geometry.ts';
import {
  asRefusal,
  problemOf,
  type Reading,
  type Role,
  type Understood,
  understand,
} from '../engine/index.ts';
import { cameraOf } from '../model/camera.ts';
import { type Box, type Pasted, type Proposal, rolesOf } from '../model/notice.ts';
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
    this.read({ box, text, number: 0 });
  }

  /** Applies exact text, and offers any other. */
  read(pasted: Pasted): void {
    const understood = this.#understand(pasted, []);
    if (!understood) return;
    const { readings, question, card, isNotable } = understood;
    if (card) {
      const guess = card.marks.map(({ role }) => role);
      const proposal = { pasted, card, question, readings, chosen: 0, guess, picks: [] };
      this.#store.update({ notice: { kind: 'card', ...proposal } });
    } else if (question) {
      this.#store.update({ notice: { kind: 'question', box: pasted.box, question, readings } });
    } else if (readings[0]) this.take(pasted.box, readings[0], isNotable);
  }

  pickRole(mark: number, role: Role): void {
    const proposal = this.#proposal;
    if (!proposal) return;
    const picks = proposal.picks.filter(([other]) => other !== mark).concat([[mark, role]]);
    const understood = this.#understand(proposal.pasted, rolesOf({ ...proposal, picks }));
    if (!understood?.card) return;
    const { readings, question, card } = understood;
    const chosen = readings.length === proposal.readings.length ? proposal.chosen : 0;
    this.#store.update({ notice: { ...proposal, card, question, readings, chosen, picks } });
  }

  chooseReading(chosen: number): void {
    if (this.#proposal) this.#store.update({ notice: { ...this.#proposal, chosen } });
  }

  /** Takes the card's reading, if its roles make one. */
  confirm(): void {
    if (!this.#proposal) return;
    const { pasted, card, readings, chosen } = this.#proposal;
    const number = pasted.number + 1;
    const next = number < card.questions ? { ...pasted, number } : undefined;
    if (readings[chosen]) this.take(pasted.box, readings[chosen], true, next);
  }

  /** `next` is offered beside the summary. */
  take(box: Box, { changes, writing, summary }: Reading, isNotable = true, next?: Pasted): void {
    const { options, clock } = this.#store.state;
    const { notation, origin } = options;
    const undo = { problem: { ...problemOf(options), notation, origin }, step: clock.step };
    const notice = isNotable ? ({ kind: 'info', text: summary, undo, next } as const) : undefined;
    const moment = box === 'to' ? playFromStart() : this.#sameMoment();
    this.#requests.change(
      { ...changes, ...writing },
      { ...moment, notice, keepsCamera: false },
      box,
    );
  }

  undo(): void {
    const { notice } = this.#store.state;
    if (notice?.kind !== 'info' || !notice.undo) return;
    this.#requests.change({ ...notice.undo.problem }, { step: notice.undo.step, play: false });
  }

  dismiss(): void {
    this.#store.update({ notice: undefined, drafts: {} });
  }

  /** From the state, since the card on screen can be a frame behind. */
  get #proposal(): Proposal | undefined {
    const { notice } = this.#store.state;
    return notice?.kind === 'card' ? notice : undefined;
  }

  /** Without roles, they are guessed. A refusal is shown, and gives nothing. */
  #understand({ box, text, number }: Pasted, roles: Role[]): Understood | undefined {
    try {
      return understand(box, text, this.#store.state.options, { question: number, roles });
    } catch (error) {
      const refusal = asRefusal(error);
      this.#store.update({ notice: { kind: 'refused', faults: [{ refusal, changed: box }] } });
      this.#store.emit('knight-error', { message: refusal.message });
      return undefined;
    }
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
