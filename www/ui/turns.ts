// Spreads the costly parts of a picture over several passes, so that no pass holds up the page.
// Most pictures take one. A round of passes gives each part one turn, so none is left out for long.

export class Turns {
  /** The pass in which each part had its turn in this round. */
  readonly #had = new Map<unknown, number>();
  #pass = 0;
  #end = 0;
  /** A pass that carries on a round draws at least one part, however late it is. */
  #isOwed = false;
  /** Whether some part is still waiting for its turn. */
  isCut = false;
  #isCarriedOn = false;
  #isStale = false;

  /** Whether another pass is needed. */
  get isBehind(): boolean {
    return this.isCut || this.#isStale;
  }

  /** Gives up this round, so that the next pass begins another. */
  restart(): void {
    [this.#isStale, this.isCut] = [this.isBehind, false];
  }

  /** There is something else to draw, so the parts of this round's earlier passes need another turn. */
  outdate(): void {
    this.#isStale ||= this.isCut || this.#isCarriedOn;
  }

  begin(milliseconds: number): void {
    if (!this.isCut) this.#had.clear();
    this.#isCarriedOn = this.#had.size > 0;
    this.#isStale &&= this.#isCarriedOn;
    [this.#isOwed, this.isCut, this.#end] = [this.isCut, false, performance.now() + milliseconds];
    this.#pass++;
  }

  /** Whether this pass is to go on. If not, what is left waits for the next. */
  hasTime(): boolean {
    this.isCut = !this.#isOwed && performance.now() > this.#end;
    return !this.isCut;
  }

  /** Whether a part is to be drawn now. `later` is the time that the browser will then spend on it. */
  take(part: unknown, later = 0): boolean {
    if (!this.#had.has(part) && this.hasTime()) {
      this.#had.set(part, this.#pass);
      this.#isOwed = false;
      this.#end -= later;
    }
    return this.#had.get(part) === this.#pass;
  }
}
