// <knight-moves>: its attributes and properties, and its manners in a host page.

import { render } from 'lit-html';
import { isFigure } from './actions.ts';
import type { KnightMovesElement } from './api.d.ts';
import { paintBoards } from './board/canvas.ts';
import { NAMES, type Name } from './options.ts';
import { Session } from './session.ts';
import { Store } from './store.ts';
import styles from './styles/element.css';
import { app, placeholder } from './views/app.ts';

/** The way in for the full page, which needs more than the public surface. */
export const sessions = new WeakMap<Element, Session>();

export function defineElement(): void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(styles);

  class KnightMoves extends HTMLElement {
    static observedAttributes = NAMES;

    readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    readonly #store: Store = new Store(this, () => this.#paint());
    readonly #session = new Session(this.#store);
    #watching?: AbortController;
    #painted?: Pick<Store, 'race' | 'settings'>;

    static {
      for (const name of NAMES) {
        Object.defineProperty(KnightMoves.prototype, name, {
          get(this: KnightMoves): unknown {
            return structuredClone(this.#session.current(name));
          },
          set(this: KnightMoves, value: unknown): void {
            this.#session.assign(name, value);
          },
        });
      }
    }

    constructor() {
      super();
      this.#root.adoptedStyleSheets = [sheet];
      render(placeholder, this.#root);
      sessions.set(this, this.#session);
    }

    get ready(): Promise<void> {
      return this.#session.ready();
    }

    get steps(): number {
      return this.#store.steps;
    }

    get playing(): boolean {
      return this.#session.playing;
    }

    get results(): KnightMovesElement['results'] {
      return this.#store.race?.results ?? {};
    }

    play(): void {
      this.#session.play();
    }

    pause(): void {
      this.#session.pause();
    }

    attributeChangedCallback(name: Name, _old: string | null, value: string | null): void {
      this.#session.assign(name, value);
    }

    connectedCallback(): void {
      // A property that was set before this script loaded hides the accessor.
      for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
        this.#session.assign(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
      }
      this.#watching ??= this.#watch();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#watching?.abort();
        this.#watching = undefined;
        this.#session.sleep();
      });
    }

    adoptedCallback(): void {
      // A constructed sheet belongs to one document.
      const own = new (this.ownerDocument.defaultView ?? window).CSSStyleSheet();
      own.replaceSync(styles);
      if (this.ownerDocument.defaultView) this.#root.adoptedStyleSheets = [own];
    }

    #paint(): void {
      const { race, settings } = this.#store;
      const last = this.#painted;
      this.#painted = { race, settings };
      // After the render, measuring or even setting a canvas's font would force a layout. A mere
      // step moves no board, so then the boards go first.
      const isSteady = race === last?.race && settings === last?.settings;
      if (isSteady) this.#paintBoards();
      render(app(this.#session), this.#root);
      if (isSteady) return;
      this.#paintBoards();
      // reveal.js would take a drag on the board for a swipe. It looks for this outside the shadow.
      this.toggleAttribute('data-prevent-swipe', !isFigure(this.#store));
    }

    #paintBoards(): void {
      if (this.#store.race) paintBoards(this.#store, this.#root);
    }

    /** Follows everything outside that bears on the picture, until aborted. */
    #watch(): AbortController {
      const watching = new AbortController();
      const { signal } = watching;
      const redraw = (): void => {
        if (this.#store.race) this.#store.set();
      };
      const observers = [
        new IntersectionObserver(
          (entries) => entries.some((entry) => entry.isIntersecting) && this.#session.wake(),
          { rootMargin: '300px' },
        ),
        new IntersectionObserver((entries) => {
          this.#session.playback.setInView(entries.at(-1)?.isIntersecting ?? false);
          redraw();
        }),
        // Runs before the browser paints, so a resized canvas is never shown stretched.
        new ResizeObserver(() => this.#paintBoards()),
      ];
      for (const observer of observers) observer.observe(this);
      signal.onabort = () => {
        for (const observer of observers) observer.disconnect();
      };

      const watchDensity = (): void => {
        const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
        query.addEventListener('change', watchDensity, { signal, once: true });
        redraw();
      };
      watchDensity();
      matchMedia('(prefers-color-scheme: dark)').addEventListener('change', redraw, { signal });
      addEventListener('resize', redraw, { signal });
      this.addEventListener('fullscreenchange', redraw, { signal });
      return watching;
    }
  }

  customElements.define('knight-moves', KnightMoves);
}
