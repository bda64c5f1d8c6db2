// Draws a session into an element, at most once a frame, and only while someone could see it.

import { render } from 'lit-html';
import { equal } from '../base/equal.ts';
import type { Session } from '../control/session.ts';
import type { Palette } from '../draw/palette.ts';
import { soon } from '../engine/jobs.ts';
import { layoutOf } from '../model/layout.ts';
import { isFigure, type State } from '../model/state.ts';
import { Gestures } from './board/gestures.ts';
import { paintBoards } from './board/painter.ts';
import { shell } from './frame/app.ts';
import { keepingFocus } from './host/focus.ts';
import { childrenOf, isSeen, localeOf, paletteIn, roomOf, stepOf } from './host/surroundings.ts';
import { watch } from './host/watch.ts';
import { onClicker, onKey, shield } from './keys.ts';
import { Turns } from './turns.ts';
import { type View, wordsFor } from './view.ts';

/** The time after which a pass leaves its other boards and panels to the next. */
const PASS_MS = 25;
/** The same for a step, which has to keep up with play. */
const STEP_MS = 14;

export class Screen {
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #session: Session;
  readonly #gestures: Gestures;
  readonly #turns = new Turns();
  #watching?: AbortController;
  #resizes?: ResizeObserver;
  #frame = 0;
  #isNear = false;
  #isPrinting = false;
  #palette?: Palette;
  /** What was last drawn. Unset when the surroundings have to be measured again. */
  #view?: View;
  /** What the templates show, once every part of them has had its turn. */
  #rendered?: View;
  /** Whether the next pass may add much to the page, and so move the boards. */
  #isUnsettled = true;

  constructor(host: HTMLElement, root: ShadowRoot, session: Session) {
    [this.#host, this.#root, this.#session] = [host, root, session];
    this.#gestures = new Gestures(session);
    render(shell(), root);
    session.subscribe(() => this.#schedule());
    // Reaching a sleeping element by keyboard wakes it, so that its controls come next.
    root.addEventListener('focusin', () => session.requests.wake());
    root.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('button')) this.#gestures.interrupt();
    });
    root.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, (event) => shield(event as KeyboardEvent));
    }
  }

  connect(): void {
    this.disconnect();
    const [host, session] = [this.#host, this.#session];
    this.#watching = new AbortController();
    // It runs before the browser paints, so a resized canvas is never shown stretched.
    this.#resizes = new ResizeObserver(() => this.#onResize());
    this.#resizes.observe(this.#root.querySelector('.box') as Element);
    const watcher: Parameters<typeof watch>[1] = {
      near: (isNear) => {
        this.#isNear = isNear;
        watcher.sight();
        watcher.look();
      },
      sight: () => {
        if (this.#isExposed) session.requests.wake();
        session.playback.setSeen(this.#isNear && isSeen(host));
      },
      look: () => {
        this.#view = undefined;
        this.#schedule();
      },
      fontLoaded: () => {
        this.#palette = undefined;
        watcher.look();
      },
      print: (isPrinting) => {
        [this.#isPrinting, this.#view] = [isPrinting, undefined];
        if (isPrinting) session.requests.settleNow();
        this.drawNow();
      },
      key: (event) => {
        const isListening = session.state.options.clicker && session.state.race && isSeen(host);
        if (isListening) onClicker(session, event);
      },
      press: (event) => {
        const isInMenu = event.composedPath().some((node) => (node as Element).matches?.('.menu'));
        if (!isInMenu) session.viewing.openMenu();
      },
    };
    watch(host, watcher, this.#watching.signal);
    // The first number in a language can cost two frames, which the first picture cannot spare.
    soon(() => wordsFor(localeOf(host)).number(0));
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#resizes?.disconnect();
  }

  /** Draws even out of sight, and without waiting to be told of what the host has just changed. */
  drawNow(isWhole = true): void {
    if (this.#view?.state.clock === this.#session.state.clock) this.#view = undefined;
    this.#turns.restart();
    this.#draw(isWhole);
  }

  /** The same, between the page's other tasks. */
  async drawSoon(): Promise<void> {
    if (this.#isUnsettled) await new Promise<void>(soon);
    this.drawNow(false);
    while (this.#turns.isCut) {
      await new Promise<void>(soon);
      if (this.#turns.isCut) this.#draw();
    }
  }

  #draw(isWhole = false): void {
    const { state } = this.#session;
    const [last, turns] = [this.#view, this.#turns];
    if (last?.state !== state || turns.isBehind) {
      // After the render, measuring or even setting a canvas's font would force a layout. A mere
      // step moves no board, so then the boards go first.
      const isStep =
        last && !this.#isUnsettled && equal({ ...last.state, clock: state.clock }, state);
      turns.begin(isWhole ? Infinity : isStep ? STEP_MS : PASS_MS);
      if (last?.state !== state) turns.outdate();
      if (isStep) this.#drawStep({ ...last, state });
      else this.#drawAnew();
    }
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    if (turns.isBehind) this.#schedule();
  }

  get #isExposed(): boolean {
    return this.#isNear && this.#host.checkVisibility({ checkVisibilityCSS: true });
  }

  #schedule(): void {
    if (this.#frame || !this.#isNear) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#isExposed) return;
      // A frame also lays out and paints what is added, so much is better added outside one.
      const isMuch =
        this.#isUnsettled || !equal(this.#view?.state.options, this.#session.state.options);
      if (isMuch) soon(() => this.#draw());
      else this.#draw();
    });
  }

  #drawAnew(): void {
    this.#isUnsettled = true;
    if (this.#session.state.phase === 'asleep' || !this.#host.isConnected) {
      this.#view = this.#rendered = undefined;
      render(shell(), this.#root);
      return;
    }
    this.#session.viewing.setCaptions(childrenOf(this.#host).captions.map(stepOf));
    const guess = this.view;
    if (!equal(guess, this.#view)) this.#turns.outdate();
    // Measuring brings the styles up to date, which takes long if the host has changed them.
    if (!this.#turns.hasTime()) return;
    this.#render(guess);
    this.#view = guess;
    if (!this.#turns.hasTime()) return;
    // The render may have changed the theme, or the room.
    const view = this.view;
    if (!equal(view, guess)) {
      this.#turns.outdate();
      this.#render(view);
    }
    this.#view = view;
    this.#isUnsettled = this.#turns.isBehind || !view.state.race;
    paintBoards(view, this.#root);
    for (const canvas of this.#root.querySelectorAll('canvas')) this.#resizes?.observe(canvas);
    // reveal.js would take a drag on the board for a swipe. It looks for this outside the shadow.
    this.#host.toggleAttribute('data-prevent-swipe', !isFigure(view.state));
  }

  #drawStep(view: View): void {
    this.#view = view;
    paintBoards(view, this.#root);
    this.#render(view);
  }

  #render(view: View): void {
    if (view.state === this.#rendered?.state && equal(view, this.#rendered)) return;
    keepingFocus(this.#root, () => render(shell(view), this.#root));
    this.#rendered = this.#turns.isBehind ? undefined : view;
  }

  /** The present state in its surroundings, whether or not it has been drawn yet. */
  get view(): View {
    const [host, session] = [this.#host, this.#session];
    const state = this.#isPrinting ? onPaper(session.state) : session.state;
    this.#palette = paletteIn(this.#root, this.#palette);
    return {
      host,
      session,
      state,
      words: wordsFor(localeOf(host)),
      layout: layoutOf(state, roomOf(this.#root)),
      palette: this.#palette,
      children: childrenOf(host),
      gestures: this.#gestures,
      turns: this.#turns,
    };
  }

  #onResize(): void {
    const last = this.#view;
    if (!last || !this.#isExposed) {
      this.#view = undefined;
      this.#schedule();
      return;
    }
    // A new layout can change the element's height, which must not happen inside the observer.
    if (!equal(layoutOf(last.state, roomOf(this.#root)), last.layout)) this.#view = undefined;
    if (last.state.race !== this.#session.state.race) this.#view = undefined;
    else if (this.#turns.isBehind) this.#turns.outdate();
    else {
      this.#turns.begin(STEP_MS);
      paintBoards(last, this.#root);
    }
    if (!this.#view || this.#turns.isBehind) this.#schedule();
  }

  /** An element that was scrolled out of sight leaves the keys to the page, and Esc gives them back. */
  #onKey(event: KeyboardEvent): void {
    if (isSeen(this.#host)) onKey(this.#session, event);
    if (event.key === 'Escape' && !event.defaultPrevented)
      (this.#root.activeElement as HTMLElement | null)?.blur();
  }
}

/** On paper there is nothing to operate, and no dark theme. */
function onPaper(state: State): State {
  const panels = state.options.panels.filter((panel) => panel !== 'editor');
  const options = {
    ...state.options,
    panels,
    theme: 'light',
    controls: false,
    locked: true,
  } as const;
  const clock = { ...state.clock, walks: {} };
  return {
    ...state,
    options,
    clock,
    progress: undefined,
    menu: undefined,
    pointed: undefined,
    cursor: undefined,
  };
}
