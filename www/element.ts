// <knight-moves>: its attributes, properties and methods.

import type { KnightMovesElement } from './api.d.ts';
import { say } from './base/messages.ts';
import { resultsOf } from './control/requests.ts';
import { Session } from './control/session.ts';
import { NAMES, type Name } from './model/options.ts';
import { longest } from './model/timeline.ts';
import styles from './ui/element.css';
import { localeOf } from './ui/host/surroundings.ts';
import { posterSvg } from './ui/poster/poster.ts';
import { Screen } from './ui/screen.ts';

const internals = new WeakMap<Element, { session: Session; screen: Screen }>();

/** The way in for the site, which needs more than the public surface. */
export const sessionOf = (element: Element): Session => internals.get(element)?.session as Session;
export const screenOf = (element: Element): Screen => internals.get(element)?.screen as Screen;

/** A constructed sheet belongs to one document. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

function adoptStyles(root: ShadowRoot): void {
  const page = root.ownerDocument;
  if (!page.defaultView) return;
  const sheet = sheets.get(page) ?? new page.defaultView.CSSStyleSheet();
  if (!sheets.has(page)) sheet.replaceSync(styles);
  sheets.set(page, sheet);
  root.adoptedStyleSheets = [sheet];
}

export function defineElement(): void {
  class KnightMoves extends HTMLElement {
    static observedAttributes = NAMES;

    readonly #root = this.attachShadow({
      mode: 'open',
      delegatesFocus: true,
      slotAssignment: 'manual',
    });
    readonly #session = new Session(
      (name, detail) =>
        this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true })),
      (message) => say(message, { locale: localeOf(this) }),
    );
    readonly #screen = new Screen(this, this.#root, this.#session);

    static {
      for (const name of NAMES) {
        Object.defineProperty(KnightMoves.prototype, name, {
          get(this: KnightMoves): unknown {
            return structuredClone(this.#session.requests.current(name));
          },
          set(this: KnightMoves, value: unknown): void {
            this.#session.requests.assign(name, value);
          },
        });
      }
    }

    constructor() {
      super();
      adoptStyles(this.#root);
      internals.set(this, { session: this.#session, screen: this.#screen });
    }

    get ready(): Promise<void> {
      return this.#session.requests.settled().then(() => this.#screen.drawNow());
    }

    get steps(): number {
      return longest(this.#session.state.race?.lanes);
    }

    get playing(): boolean {
      return this.#session.playback.isPlaying;
    }

    get results(): KnightMovesElement['results'] {
      return resultsOf(this.#session.state.race);
    }

    /** Plays even out of sight, because a script asked. */
    play(): void {
      this.#session.requests.wake();
      this.#session.playback.setSeen(true);
      this.#session.playback.play();
    }

    pause(): void {
      this.#session.playback.pause();
    }

    async toSVG(): Promise<string> {
      await this.ready;
      return posterSvg(this.#screen.view);
    }

    attributeChangedCallback(name: Name, _old: string | null, value: string | null): void {
      this.#session.requests.assign(name, value);
    }

    connectedCallback(): void {
      // A property that was set before this script loaded hides the accessor.
      for (const name of NAMES.filter((name) => Object.hasOwn(this, name))) {
        this.#session.requests.assign(name, Reflect.get(this, name));
        Reflect.deleteProperty(this, name);
      }
      this.#screen.connect();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before this runs.
      queueMicrotask(() => {
        if (this.isConnected) return;
        this.#session.requests.sleep();
        this.#screen.disconnect();
        this.#screen.drawNow();
      });
    }

    adoptedCallback(): void {
      adoptStyles(this.#root);
    }
  }

  customElements.define('knight-moves', KnightMoves);
}
