// Spreads the costly parts of a picture over several passes, so that no pass holds up the page.
// Most pictures take one. A round of passes gives each part one turn, so none is left out for long.

export class Turns {
  /** The pass in which each part had its turn in this round. */
  readonly #had = new Map<unknown, number>();
  #pass = 0;
  #budget = 0;
  #end?: number;
  /** Whether some part is still waiting for its turn. */
  isCut = false;
  #isStale = false;

  /** Whether another pass is needed. */
  get isBehind(): boolean {
    return this.isCut || this.#isStale;
  }

  /** Gives up this round, so that the next pass begins another. */
  restart(): void {
    [this.#isStale, this.isCut] = [this.isBehind, false];
  }

  /** `isNew` says that there is something else to draw than in the last pass. */
  begin(milliseconds: number, isNew: boolean): void {
    if (!this.isCut) this.#had.clear();
    this.#isStale = this.isCut && (this.#isStale || isNew);
    [this.isCut, this.#budget, this.#end] = [false, milliseconds, undefined];
    this.#pass++;
  }

  /** Whether a part is to be drawn now. The clock starts with the first that is. */
  take(part: unknown): boolean {
    if (this.#had.has(part)) return this.#had.get(part) === this.#pass;
    const now = performance.now();
    this.#end ??= now + this.#budget;
    this.isCut = now > this.#end;
    if (!this.isCut) this.#had.set(part, this.#pass);
    return !this.isCut;
  }
}
