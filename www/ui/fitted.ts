// Content that depends on the size of the box that holds it, and keeping a part of it in view.

import { type ChildPart, nothing } from 'lit-html';
import { AsyncDirective, directive } from 'lit-html/async-directive.js';
import { guard } from 'lit-html/directives/guard.js';
import { ref } from 'lit-html/directives/ref.js';
import type { Size } from '../draw/tree-layout.ts';

/** In pixels, with the size of the type. */
export interface Room extends Size {
  em: number;
}

/** It is given no room until the box has been laid out. */
type Content = (room?: Room) => unknown;

class Fitted extends AsyncDirective {
  #content: Content = () => nothing;
  #room?: Room;
  #observer?: ResizeObserver;

  render(content: Content): unknown {
    return content(this.#room);
  }

  override update(part: ChildPart, [content]: [Content]): unknown {
    this.#content = content;
    if (!this.#observer) {
      const box = part.parentNode as HTMLElement;
      this.#observer = new ResizeObserver(() => this.#measure(box));
      this.#observer.observe(box, { box: 'border-box' });
    }
    return this.render(content);
  }

  #measure(box: HTMLElement): void {
    if (!box.offsetWidth) return;
    const em = Number.parseFloat(getComputedStyle(box).fontSize);
    this.#room = { width: box.offsetWidth, height: box.offsetHeight, em };
    this.setValue(this.render(this.#content));
  }
}

/** The box's size must not come from what it holds. */
export const fitted = directive(Fitted);

/** Whenever one of `causes` changes, scrolls a box, and never the host page, to its last `selector`. */
export function following(selector: string, causes: unknown[]): unknown {
  const follow = (box?: Element): void => {
    if (!box) return;
    // An observer first reports between layout and paint, so measuring there forces no layout.
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      const part = [...box.querySelectorAll(selector)].at(-1)?.getBoundingClientRect();
      if (!part) return;
      const { left, top } = box.getBoundingClientRect();
      const beyond = (before: number, after: number): number =>
        Math.min(before, Math.max(after, 0));
      box.scrollLeft += beyond(part.left - left, part.right - left - box.clientWidth);
      box.scrollTop += beyond(part.top - top, part.bottom - top - box.clientHeight);
    });
    observer.observe(box);
  };
  return guard(causes, () => ref((box) => follow(box)));
}
