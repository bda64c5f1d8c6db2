// What the host page decides: the element's room, colours, language and children, and whether it is seen.

import { equal } from '../../base/equal.ts';
import { clamp } from '../../base/geometry.ts';
import { localesFor } from '../../base/messages.ts';
import { offscreenContext } from '../../draw/canvas.ts';
import {
  brightness,
  COLOURS,
  type Colours,
  type Palette,
  paletteOf,
  type Rgba,
} from '../../draw/palette.ts';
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

function paletteOfSwatches(swatches: Iterable<Element>): Palette {
  const styles = [...swatches].map((node) => getComputedStyle(node));
  const colours = Object.fromEntries(COLOURS.map((name, i) => [name, rgbaOf(styles[i]?.color)]));
  return paletteOf(colours as Record<keyof Colours, Rgba>, styles[0]?.fontFamily ?? 'sans-serif');
}

/** `last` itself, if nothing has changed. */
export function paletteIn(root: ShadowRoot, last?: Palette): Palette {
  const palette = paletteOfSwatches(root.querySelectorAll('#swatches i'));
  return last && equal(last, palette) ? last : palette;
}

/** The palette that the element would have in a theme, whichever it has now. */
export function paletteOfTheme(root: ShadowRoot, theme: 'light' | 'dark'): Palette {
  const copy = root.querySelector('#swatches')?.cloneNode(true) as HTMLElement;
  copy.style.colorScheme = theme;
  root.querySelector('.app')?.append(copy);
  const palette = paletteOfSwatches(copy.children);
  copy.remove();
  return palette;
}

/** Text that differs from its background by less than this, of 255, is hard to read. */
const LEAST_CONTRAST = 90;

/** Whether the host's styles give any markup in a caption a colour close to the figure's surface. */
export function hasFaintMarkup(caption: Element, { surface }: Palette): boolean {
  return [...caption.querySelectorAll('*')].some((element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    const [ink, ground] = [pixelOf(color), pixelOf(backgroundColor)];
    const hasOwnGround = (ground[3] ?? 0) > 128;
    const contrast = Math.abs(brightness(ink) - brightness(pixelOf(surface)));
    return !hasOwnGround && contrast < LEAST_CONTRAST;
  });
}

/** A colour in any of CSS's notations, as four bytes. */
function pixelOf(colour: string): number[] {
  const context = offscreenContext(1, 1);
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return [...context.getImageData(0, 0, 1, 1).data];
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
    compare: matching('[slot=compare]'),
  };
}
