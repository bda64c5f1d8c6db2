// Actions by which a person changes the problem.

import { type Square, same } from '../base/geometry.ts';
import { message } from '../base/messages.ts';
import {
  asRefusal,
  type Box,
  constants,
  type Reading,
  Refusal,
  understand,
} from '../engine/index.ts';
import { cameraOf } from '../model/camera.ts';
import { behind, remembering, type Snapshot } from '../model/history.ts';
import { answered, nextQuestion, type Pasted, type Proposal } from '../model/notice.ts';
import { differ, type Name } from '../model/options.ts';
import { askedOptions, type Camera, type PendingPlayback } from '../model/state.ts';
import { sliderOf } from '../model/timeline.ts';
import { type Playback, playFromStart } from './playback.ts';
import type { Requests } from './requests.ts';
import type { Store } from './store.ts';

export class Editing {
  readonly #store: Store;
  readonly #requests: Requests;
  readonly #playback: Playback;
  /** Whether a drag has begun to change the problem. Undo takes back a drag as a whole. */
  #isDragging = false;

  constructor(store: Store, requests: Requests, playback: Playback) {
    [this.#store, this.#requests, this.#playback] = [store, requests, playback];
  }

  /** Sets the target and runs to it. */
  setTarget(to: Square): void {
    // The arrow keys go back to stepping the search.
    this.#store.update({ cursor: undefined });
    this.#change({ to }, { ...playFromStart(), keepsCamera: false });
  }

  /** Changes the problem, and leaves the clock where it is so that the effect shows at once. */
  edit(values: Partial<Record<Name, unknown>>, playback: PendingPlayback = {}): void {
    this.#change(values, { ...this.#sameMoment(), ...playback });
  }

  /** Drags the start or the target. The board holds still, and the searches are shown finished. */
  dragEnd(end: 'from' | 'to', square: Square): void {
    const isTaken = this.#store.state.race?.board.barrier(square);
    if (isTaken || same(square, this.#requests.current(end))) return;
    this.#change({ [end]: square }, { step: Infinity, play: false, ...this.#holdCamera() });
    this.#isDragging = true;
  }

  /** Gives the camera back as it was before the drag. */
  dropEnd(camera?: Camera): void {
    this.#store.update({ camera });
  }

  /** The next change is one of its own. */
  endDrag(): void {
    this.#isDragging = false;
  }

  moveStart(from: Square): void {
    this.edit({ from }, this.#holdCamera());
  }

  toggleBlocked(square: Square): void {
    this.#block([square], this.#store.state.race?.board.barrier(square) !== 'blocked');
  }

  toggleMud(square: Square): void {
    this.#muddy([square], !this.isPainted(square));
  }

  /** Whether a square already has what the tool paints, so that the tool would take it away. */
  isPainted(square: Square): boolean {
    const { race, tool, mudCost } = this.#store.state;
    return tool === 'mud'
      ? race?.board.cost(square) === mudCost
      : race?.board.barrier(square) === 'blocked';
  }

  /** Paints or wipes squares that the pointer passed over. No wall goes on an end of the route. */
  paint(squares: Square[], isAdding: boolean): void {
    const { race, options, tool } = this.#store.state;
    const isSpared = (square: Square): boolean =>
      (tool !== 'mud' && (same(square, options.from) || same(square, options.to))) ||
      race?.board.barrier(square) === 'off-board';
    if (!this.#isDragging) this.#remember();
    this.#isDragging = true;
    const painted = squares.filter((square) => !isSpared(square));
    if (tool === 'mud') this.#muddy(painted, isAdding);
    else this.#block(painted, isAdding);
  }

  /** Takes what was typed as the cost of mud. One that no square can have is refused. */
  chooseMudCost(text: string): void {
    const [cost, limit] = [Number(text || Number.NaN), constants().maxCost];
    if (Number.isInteger(cost) && cost >= 0 && cost <= limit) {
      this.#store.update({ mudCost: cost, notice: undefined });
    } else {
      const refusal = new Refusal(null, message('error-mud-cost', { limit }));
      this.#store.update({ notice: { kind: 'refused', faults: [{ refusal }] } });
    }
  }

  /** Typing clears the error about the previous text. */
  draft(box: Box, text: string): void {
    this.#store.update({ drafts: { ...this.#store.state.drafts, [box]: text }, notice: undefined });
  }

  /** Takes what was typed or pasted into a box. */
  submit(box: Box, text: string): void {
    this.read({ box, text, answers: [] });
  }

  /** Applies exact text, and shows any other on the card. */
  read(pasted: Pasted): void {
    const { box, text, answers } = pasted;
    try {
      const { reading, card, isNotable } = understand(
        box,
        text,
        this.#store.state.options,
        answers,
      );
      if (card) this.#store.update({ notice: { kind: 'card', pasted, card, reading } });
      else if (reading) this.#take(box, reading, isNotable);
    } catch (error) {
      const refusal = asRefusal(error);
      this.#store.update({ notice: { kind: 'refused', faults: [{ refusal, changed: box }] } });
      this.#store.emit('knight-error', { message: refusal.message });
    }
  }

  /** Sets one of the card's controls, or the role of one of its marks. */
  answer(name: string, value: string): void {
    if (this.#proposal) this.read(answered(this.#proposal.pasted, name, value));
  }

  /** Takes the card's reading, if its choices make one. */
  confirm(): void {
    const proposal = this.#proposal;
    if (!proposal?.reading) return;
    this.#take(proposal.pasted.box, proposal.reading, true, nextQuestion(proposal));
  }

  get canUndo(): boolean {
    const { state } = this.#store;
    if (state.options.locked || state.exercise) return false;
    return behind(state.history, askedOptions(state)).length > 0;
  }

  undo(): void {
    if (!this.canUndo) return;
    const { state } = this.#store;
    const history = behind(state.history, askedOptions(state));
    const { options, step } = history.pop() as Snapshot;
    this.#store.update({ history, notice: undefined, drafts: {} });
    const isSameBoard = !differ(options, state.options, ['board', 'from', 'to']);
    this.#requests.change({ ...options }, { step, play: false, keepsCamera: isSameBoard });
  }

  dismiss(): void {
    this.#store.update({ notice: undefined, drafts: {} });
  }

  /** From the state, since the card on screen can be a frame behind. */
  get #proposal(): Proposal | undefined {
    const { notice } = this.#store.state;
    return notice?.kind === 'card' ? notice : undefined;
  }

  /** `next` is offered beside the summary. */
  #take(box: Box, { changes, summary }: Reading, isNotable: boolean, next?: Pasted): void {
    const notice = isNotable ? ({ kind: 'info', text: summary, next } as const) : undefined;
    const moment = box === 'to' ? playFromStart() : this.#sameMoment();
    this.#change(changes, { ...moment, notice, keepsCamera: false }, box);
  }

  #change(...change: Parameters<Requests['change']>): void {
    if (!this.#isDragging) this.#remember();
    this.#requests.change(...change);
  }

  #remember(): void {
    const { state } = this.#store;
    const { step = 0 } = this.#sameMoment();
    this.#store.update({ history: remembering(state.history, askedOptions(state), step) });
  }

  #block(squares: Square[], isBlocking: boolean): void {
    const walls = this.#requests.current('blocked');
    const changing = new Map(squares.map((square) => [String(square), square]));
    const others = walls.filter((wall) => !changing.has(String(wall)));
    const blocked = isBlocking ? [...others, ...changing.values()] : others;
    if (blocked.length !== walls.length) this.edit({ blocked }, this.#holdCamera());
  }

  /** The last entry for a square counts, and one of 1 is then dropped. */
  #muddy(squares: Square[], isAdding: boolean): void {
    const { race, mudCost } = this.#store.state;
    const cost = isAdding ? mudCost : 1;
    const entries = squares
      .filter((square) => !race?.board.barrier(square) && race?.board.cost(square) !== cost)
      .map((square) => [...square, cost]);
    if (!entries.length) return;
    this.edit({ costs: [...this.#requests.current('costs'), ...entries] }, this.#holdCamera());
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
