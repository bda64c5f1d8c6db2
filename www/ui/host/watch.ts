// Follows everything outside the element that bears on it, for as long as it is in a page.

import { locales } from '../../base/locales.ts';
import { ancestorsOf } from './surroundings.ts';

export interface Watcher {
  /** It has come near the viewport, or left it. */
  near(isNear: boolean): void;
  /** Whether it can be seen may have changed. */
  onVisibility(): void;
  /** Its size, colours, language or children may have changed. */
  onRestyle(): void;
  fontLoaded(): void;
  print(isPrinting: boolean): void;
  /** A key, or a press, anywhere in the page. */
  key(event: KeyboardEvent): void;
  press(event: Event): void;
}

const NEAR = '300px';

export function watch(host: HTMLElement, watcher: Watcher, signal: AbortSignal): void {
  const page = host.ownerDocument;
  const view = page.defaultView;
  if (!view) return;
  const { onRestyle, onVisibility } = watcher;
  const lineage = ancestorsOf(host);
  const both = (): void => {
    onVisibility();
    onRestyle();
  };

  const nearness = new view.IntersectionObserver(
    (entries) => watcher.near(!!entries.at(-1)?.isIntersecting),
    { rootMargin: NEAR },
  );
  const inView = new view.IntersectionObserver(both);
  const changes = new view.MutationObserver(both);
  nearness.observe(host);
  inView.observe(host);
  // A page may switch its theme by any attribute of its own choosing.
  const meta = page.querySelectorAll('meta[name=color-scheme]');
  for (const element of [...lineage.slice(1), ...meta])
    changes.observe(element, { attributes: true });
  changes.observe(host, {
    attributeFilter: ['lang', 'class', 'style', 'hidden', 'data-step'],
    childList: true,
    subtree: true,
  });
  locales.listeners.add(onRestyle);
  signal.onabort = () => {
    for (const observer of [nearness, inView, changes]) observer.disconnect();
    locales.listeners.delete(onRestyle);
  };

  const watchDensity = (): void => {
    const query = view.matchMedia(`(resolution: ${view.devicePixelRatio}dppx)`);
    query.addEventListener('change', watchDensity, { signal, once: true });
    onRestyle();
  };
  watchDensity();

  const on = (target: EventTarget, type: string, listener: (event: never) => void): void =>
    target.addEventListener(type, listener as EventListener, { signal, capture: true });
  // A slide that fades in can be seen only some time after its attributes have changed.
  for (const type of ['transitionend', 'animationend']) {
    on(page, type, ({ target }: Event) => lineage.includes(target as Element) && both());
  }
  on(host.shadowRoot as ShadowRoot, 'transitionend', both);
  on(view, 'resize', onRestyle);
  on(page.fonts, 'loadingdone', watcher.fontLoaded);
  on(view, 'beforeprint', () => watcher.print(true));
  on(view, 'afterprint', () => watcher.print(false));
  // By now the page has been laid out for paper, so the pictures can be drawn at their real size.
  on(view.matchMedia('print'), 'change', ({ matches }: MediaQueryListEvent) =>
    watcher.print(matches),
  );
  on(view, 'keydown', watcher.key);
  on(view, 'pointerdown', watcher.press);
}
