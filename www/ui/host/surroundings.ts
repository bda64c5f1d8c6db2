// What the host page decides: the element's room, colours, language and children, and whether it is seen.

import { equal } from '../../base/equal.ts';
import { clamp } from '../../base/geometry.ts';
import { localesFor } from '../../base/messages.ts';
import { COLOURS, type Colours, type Palette, paletteOf, type Rgba } from '../../draw/palette.ts';
import type { Room } from '../../model/layout.ts';
import type { Children } from '../view.ts';

/** The element and everything that holds it, across shadow boundaries. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.getRootNode() as ShadowRoot).host;
  return [element, ...(parent ? ancestorsOf(parent) : [])];
}

export function localeOf(host: Element): string {
  const tag = ancestorsOf(host)
    .find((element) => element.hasAttribute('lang'))
    ?.getAttribute('lang');
  return localesFor(tag ?? undefined)[0] as string;
}

/** The `color-scheme` that the page declares around the element, in its styles or its head. */
export function colourSchemeOf(host: Element): string | undefined {
  const { colorScheme } = getComputedStyle(host);
  const meta = host.ownerDocument.querySelector<HTMLMetaElement>('meta[name=color-scheme]');
  return [colorScheme, meta?.content].find((scheme) => /\b(light|dark)\b/.test(scheme ?? ''));
}

/** Whether it is in sight at this moment. A deck marks its other slides hidden, yet may lay them out. */
export function isSeen(host: HTMLElement): boolean {
  const { top, bottom, left, right } = host.getBoundingClientRect();
  const { innerWidth = 0, innerHeight = 0 } = host.ownerDocument.defaultView ?? {};
  const isInView = bottom > 0 && right > 0 && top < innerHeight && left < innerWidth;
  const isVisible = host.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
  return (
    isInView && isVisible && !ancestorsOf(host).some((element) => element.hasAttribute('hidden'))
  );
}

export function roomOf(root: ShadowRoot): Room {
  const [box, probe] = ['.box', '.probe'].map((name) => root.querySelector(name)) as [
    Element,
    Element,
  ];
  const em = Number.parseFloat(getComputedStyle(box).fontSize);
  // The probe's height is a percentage, so it has one only if the host gave the element one.
  return { width: (box.clientWidth || 640) / em, height: probe.clientHeight / em || undefined };
}

/** However the host wrote a colour, mixing it gives `color(srgb r g b)`, with `/ alpha` if need be. */
export const swatchOf = (name: string): string =>
  `color:color-mix(in srgb,var(--_${name}),#0000 0%)`;

function rgbaOf(computed = ''): Rgba {
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    computed.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
  const byte = (share: number): number => Math.round(255 * clamp(share, 0, 1));
  return [byte(red), byte(green), byte(blue), alpha];
}

/** `last` itself, if nothing has changed. */
export function paletteIn(root: ShadowRoot, last?: Palette): Palette {
  const styles = [...root.querySelectorAll('#swatches i')].map((node) => getComputedStyle(node));
  const colours = Object.fromEntries(COLOURS.map((name, i) => [name, rgbaOf(styles[i]?.color)]));
  const palette = paletteOf(
    colours as Record<keyof Colours, Rgba>,
    styles[0]?.fontFamily ?? 'sans-serif',
  );
  return last && equal(last, palette) ? last : palette;
}

export function stepOf(caption: Element): number {
  const written = caption.getAttribute('data-step')?.trim().toLowerCase() ?? '';
  return written === 'end' ? Infinity : Number.parseInt(written.replaceAll(',', ''), 10) || 0;
}

export function childrenOf(host: Element): Children {
  const matching = (selector: string): Element[] =>
    [...host.children].filter((child) => child.matches(selector));
  return {
    captions: matching('[data-step]').sort((a, b) => stepOf(a) - stepOf(b) || 0),
    site: matching('[slot=site]'),
    more: matching('[slot=more]'),
  };
}
