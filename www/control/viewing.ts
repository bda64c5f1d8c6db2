// Actions that change how the race is looked at, and never the race.

import type { Panel } from '../api.d.ts';
import { equal } from '../base/equal.ts';
import { type Square, same } from '../base/geometry.ts';
import type { Lane } from '../engine/index.ts';
import { cameraOf, panned, revealing, zoomed } from '../model/camera.ts';
import { type Detail, type Menu, SHORT_EXTENT, type Tool } from '../model/state.ts';
import type { Requests } from './requests.ts';
import type { Store } from './store.ts';

const ZOOM_STEP = 1.6;
const LONGEST_EXTENT = 200;
/** How long a button says that it has copied. */
const COPIED_MS = 2000;

export class Viewing {
  readonly #store: Store;
  readonly #requests: Requests;

  constructor(store: Store, requests: Requests) {
    [this.#store, this.#requests] = [store, requests];
  }

  zoom(factor: number, about?: Square): void {
    this.#store.update({ camera: zoomed(cameraOf(this.#store.state), factor, about) });
  }

  zoomIn(): void {
    this.zoom(ZOOM_STEP);
  }

  zoomOut(): void {
    this.zoom(1 / ZOOM_STEP);
  }

  pan(offset: Square): void {
    this.#store.update({ camera: panned(cameraOf(this.#store.state), offset) });
  }

  fit(): void {
    this.#store.update({ camera: undefined });
  }

  point(square?: Square, lane?: string): void {
    const pointed = square && { square, lane };
    if (!equal(pointed, this.#store.state.pointed)) this.#store.update({ pointed });
  }

  moveCursor(cursor?: Square): void {
    const { state } = this.#store;
    this.#store.update({ cursor, camera: cursor ? revealing(state, cursor) : state.camera });
  }

  /** Inspecting the same square again closes the inspector. */
  inspect(square?: Square): void {
    const inspected = same(square, this.#store.state.inspected) ? undefined : square;
    this.#store.update({ inspected, inspections: undefined });
  }

  useTool(tool: Tool): void {
    this.#store.update({ tool, heldLanes: [], inspected: undefined });
  }

  togglePanel(panel: Panel): void {
    const panels = this.#requests.current('panels');
    const others = panels.filter((open) => open !== panel);
    this.openMenu();
    this.#requests.change({ panels: panels.includes(panel) ? others : [...panels, panel] });
  }

  /** Opens a menu or, without one, closes whichever is open. */
  openMenu(menu?: Menu): void {
    if (menu !== this.#store.state.menu) this.#store.update({ menu });
  }

  /** Shows one search alone with its details. A finished one has none, so it goes to its first step. */
  explain({ id, run }: Lane): void {
    const { step } = this.#store.state.clock;
    const isFinished = !!run && step >= run.result.steps;
    this.#store.update({ stepBeforeExplain: isFinished ? step : undefined });
    this.#requests.change({ spotlight: id }, isFinished ? { step: 1, play: false } : {});
  }

  closeDetails(): void {
    const step = this.#store.state.stepBeforeExplain;
    this.#store.update({ stepBeforeExplain: undefined });
    this.#requests.change({ spotlight: null }, step === undefined ? {} : { step, play: false });
  }

  enlarge(lane: string): void {
    this.#store.update({ enlarged: lane });
  }

  showTab(tab: Detail): void {
    this.#store.update({ tab });
  }

  get canShowMore(): boolean {
    return this.#store.state.extent < LONGEST_EXTENT;
  }

  showMore(): void {
    if (this.canShowMore) this.#store.update({ extent: this.#store.state.extent * 5 });
  }

  showFewer(): void {
    this.#store.update({ extent: SHORT_EXTENT });
  }

  setCaptions(captions: number[]): void {
    if (!equal(captions, this.#store.state.captions)) this.#store.update({ captions });
  }

  /** A failure stays on show, since the text is then offered to be copied by hand. */
  async copy(text: string, button: string): Promise<void> {
    const copied = { text, button, ok: true };
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      return this.#store.update({ copied: { ...copied, ok: false } });
    }
    this.#store.update({ copied });
    setTimeout(() => {
      if (this.#store.state.copied === copied) this.#store.update({ copied: undefined });
    }, COPIED_MS);
  }
}
