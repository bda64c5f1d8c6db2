// Draws a session into an element, at most once a frame, and only while someone could see it.

import { render } from 'lit-html';
import { equal } from '../base/equal.ts';
import { browserStorage } from '../base/storage.ts';
import type { Session } from '../control/session.ts';
import type { Palette } from '../draw/palette.ts';
import { Crash } from '../engine/index.ts';
import { layoutOf, type Room } from '../model/layout.ts';
import { isFigure, isMoving, type Menu, type State } from '../model/state.ts';
import { sliderOf } from '../model/timeline.ts';
import { Gestures } from './board/gestures.ts';
import { paintBoards } from './board/painter.ts';
import { shell } from './frame/app.ts';
import { joinClickers, onPageKey } from './host/clickers.ts';
import { keepingFocus } from './host/focus.ts';
import {
  childrenOf,
  colourSchemeOf,
  isSeen,
  localeOf,
  paletteIn,
  roomOf,
  stepOf,
} from './host/surroundings.ts';
import { watch } from './host/watch.ts';
import { keepKeyFromHost, onKey } from './keys.ts';
import { type View, wordsFor } from './view.ts';

export class Screen {
  showsCrop = false;
  readonly #host: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #session: Session;
  readonly #gestures: Gestures;
  #watching?: AbortController;
  #resizes?: ResizeObserver;
  #frame = 0;
  #isNear = false;
  #isPrinting = false;
  /** Whether Esc has given the keys back to the host. The focus stays where it was. */
  #hasYielded = false;
  #palette?: Palette;
  /** What was last drawn. Unset when the surroundings have to be measured again. */
  #view?: View;

  constructor(host: HTMLElement, root: ShadowRoot, session: Session) {
    [this.#host, this.#root, this.#session] = [host, root, session];
    this.#gestures = new Gestures(session);
    render(shell(), root);
    session.subscribe(() => this.#schedule());
    // Reaching a sleeping element by keyboard wakes it, so that its controls come next.
    root.addEventListener('focusin', () => session.requests.wake());
    for (const type of ['focusin', 'pointerdown']) {
      root.addEventListener(type, () => {
        this.#hasYielded = false;
      });
    }
    root.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('button')) this.#gestures.interrupt();
    });
    root.addEventListener('keydown', (event) => this.#onKey(event as KeyboardEvent));
    for (const type of ['keydown', 'keypress', 'keyup']) {
      root.addEventListener(type, (event) => keepKeyFromHost(event as KeyboardEvent));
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
        watcher.onVisibility();
        watcher.onRestyle();
      },
      onVisibility: () => {
        if (this.#isExposed) session.requests.wake();
        session.playback.setSeen(this.#isNear && isSeen(host));
      },
      onRestyle: () => {
        session.viewing.setCaptions(childrenOf(host).captions.map(stepOf));
        this.#view = undefined;
        this.#schedule();
      },
      fontLoaded: () => {
        this.#palette = undefined;
        watcher.onRestyle();
      },
      print: (isPrinting) => {
        this.#isPrinting = isPrinting;
        if (isPrinting) session.requests.settleNow();
        this.drawNow();
      },
      key: onPageKey,
      press: (event) => {
        const isInMenu = event.composedPath().some((node) => (node as Element).matches?.('.menu'));
        if (isInMenu || !session.state.menu) return;
        session.viewing.openMenu();
        this.#gestures.ignore(event);
      },
    };
    watch(host, watcher, this.#watching.signal);
    joinClickers(host, session, this.#watching.signal);
    browserStorage.watch(() => session.exercising.followStorage(), this.#watching.signal);
  }

  disconnect(): void {
    this.#watching?.abort();
    this.#resizes?.disconnect();
  }

  /** Draws even out of sight, and without waiting to be told of what the host has just changed. */
  drawNow(): void {
    this.#view = undefined;
    this.#draw();
  }

  get #isExposed(): boolean {
    return this.#isNear && this.#host.checkVisibility({ checkVisibilityCSS: true });
  }

  #schedule(): void {
    if (this.#frame || !this.#isNear) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.#isExposed) return;
      this.#draw();
      // The clock ticks inside a frame. Left to ask from there, we would get only every other one.
      if (isMoving(this.#session.state.clock)) this.#schedule();
    });
  }

  #draw(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    const [{ state }, last] = [this.#session, this.#view];
    if (last?.state === state) return;
    const isStep = last && equal({ ...last.state, clock: state.clock }, state);
    try {
      if (state.phase === 'asleep' || !this.#host.isConnected) this.#clear();
      else if (isStep) this.#drawStep({ ...last, state });
      else this.#drawAnew();
    } catch (error) {
      // The session has heard of a crash, and its next state says so.
      if (!(error instanceof Crash)) throw error;
    }
  }

  #clear(): void {
    this.#view = undefined;
    render(shell(), this.#root);
  }

  #drawAnew(): void {
    const guess = this.view;
    this.#render(guess);
    // The render may have changed the theme, or the room.
    const view = this.view;
    if (!equal(view, guess)) this.#render(view);
    paintBoards(view, this.#root);
    for (const canvas of this.#root.querySelectorAll('canvas')) this.#resizes?.observe(canvas);
    // reveal.js would take a drag on the board for a swipe. It looks for this outside the shadow.
    this.#host.toggleAttribute('data-prevent-swipe', !isFigure(view.state));
  }

  /** A mere step moves no board. They go first, since measuring after the render forces a layout. */
  #drawStep(view: View): void {
    paintBoards(view, this.#root);
    this.#render(view);
  }

  #render(view: View): void {
    this.#view = view;
    keepingFocus(this.#root, () => render(shell(view), this.#root));
  }

  /** Puts the focus on the button that opens a menu. */
  focusMenuButton(menu: Menu): void {
    this.#root.querySelector<HTMLElement>(`button[data-focus="menu-${menu}"]`)?.focus();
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
      showsCrop: this.showsCrop,
      words: wordsFor(localeOf(host)),
      layout: layoutOf(state, this.#room),
      palette: this.#palette,
      children: childrenOf(host),
      hostScheme: colourSchemeOf(host),
      paper: this.#isPrinting
        ? { hasQuestion: session.state.options.controls === true }
        : undefined,
      gestures: this.#gestures,
    };
  }

  get #room(): Room {
    return { ...roomOf(this.#root), isPaper: this.#isPrinting };
  }

  #onResize(): void {
    const last = this.#view;
    if (!last || !this.#isExposed) {
      this.#view = undefined;
      this.#schedule();
      return;
    }
    // A new layout can change the element's height, which must not happen inside the observer.
    if (!equal(layoutOf(last.state, this.#room), last.layout)) this.#view = undefined;
    if (last.state.race !== this.#session.state.race) this.#view = undefined;
    else paintBoards(last, this.#root);
    if (!this.#view) this.#schedule();
  }

  /** An element that was scrolled out of sight leaves the keys to the page, and Esc gives them back. */
  #onKey(event: KeyboardEvent): void {
    const isEscape = event.key === 'Escape';
    if (isSeen(this.#host) && (isEscape || !this.#hasYielded)) onKey(this.#session, event);
    if (isEscape && !event.defaultPrevented) this.#hasYielded = true;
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
    loop: false,
  } as const;
  // A figure that has yet to play by itself would be an empty board.
  const { start, step, end } = sliderOf(state);
  const isUnplayed = (state.options.loop || state.options.autoplay) && step === start;
  const shown = isUnplayed && !state.exercise ? { step: end, tries: undefined } : {};
  const clock = { ...state.clock, ...shown, walks: {} };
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
