// A surface in SVG. It is built from nodes, so text stays text.

import type { Point } from '../base/geometry.ts';
import { CanvasSurface, offscreenContext } from './canvas.ts';
import { BASELINE, type Box, type ShapeStyle, type Surface, type TextStyle } from './surface.ts';

type Attributes = Record<string, string | number | undefined>;

/** Control characters and halves of surrogate pairs, which no XML file may hold. */
const NOT_XML = /[\p{Cc}\p{Cs}\ufffe\uffff]/gu;

const short = (value: number): number => Math.round(value * 100) / 100;

function node(parent: Element | null, name: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value === undefined) continue;
    element.setAttribute(key, String(typeof value === 'number' ? short(value) : value));
  }
  parent?.append(element);
  return element;
}

function inked({ fill = 'none', stroke, width = 1, dash, alpha }: ShapeStyle): Attributes {
  const outline = { 'stroke-width': width, 'stroke-dasharray': dash?.join(' ') || undefined };
  return { fill, stroke, ...(stroke && outline), opacity: alpha };
}

const placed = ([x, y, width, height]: Box): Attributes => ({ x, y, width, height });

export class SvgSurface implements Surface {
  readonly root: SVGElement;
  readonly #family: string;
  #parent: SVGElement;
  #ruler?: CanvasSurface;
  #patterns = 0;
  readonly #clips = new Set<string>();

  constructor(width: number, height: number, family: string) {
    this.#family = family;
    this.#parent = this.root = node(null, 'svg', {
      width,
      height,
      viewBox: `0 0 ${short(width)} ${short(height)}`,
      'font-family': family,
      'stroke-linejoin': 'round',
      'stroke-linecap': 'round',
    });
  }

  rect(box: Box, ink: ShapeStyle, radius = 0): void {
    node(this.#parent, 'rect', { ...placed(box), rx: radius || undefined, ...inked(ink) });
  }

  circle([cx, cy]: Point, r: number, ink: ShapeStyle): void {
    node(this.#parent, 'circle', { cx, cy, r, ...inked(ink) });
  }

  line(points: Point[], ink: ShapeStyle, isClosed = false): void {
    const written = points.map((point) => point.map(short).join()).join(' ');
    node(this.#parent, isClosed ? 'polygon' : 'polyline', { points: written, ...inked(ink) });
  }

  figure(d: string, origin: Point, scale: number, ink: ShapeStyle): void {
    const transform = `translate(${origin.map(short).join(' ')}) scale(${scale.toFixed(4)})`;
    node(this.#parent, 'path', { d, transform, ...inked(ink) });
  }

  text(text: string, [x, y]: Point, { size, colour, weight, family, align }: TextStyle): void {
    node(this.#parent, 'text', {
      x,
      y: y + size * BASELINE,
      fill: colour,
      'font-family': family,
      'font-size': size,
      'font-weight': weight,
      'text-anchor': align ?? 'middle',
    }).textContent = text.replace(NOT_XML, '');
  }

  chequer(box: Box, origin: Point, side: number, fill: string): void {
    const id = `chequer-${++this.#patterns}`;
    const pattern = node(this.#parent, 'pattern', {
      id,
      ...placed([...origin, 2 * side, 2 * side]),
      viewBox: '0 0 2 2',
      patternUnits: 'userSpaceOnUse',
    });
    node(pattern, 'path', { d: 'M0 0h1v2h1V1H0z', fill });
    this.rect(box, { fill: `url(#${id})` });
  }

  image(pixels: ImageData, box: Box, opacity?: number): void {
    const context = offscreenContext(pixels.width, pixels.height);
    context.putImageData(pixels, 0, 0);
    node(this.#parent, 'image', {
      ...placed(box),
      opacity,
      preserveAspectRatio: 'none',
      'image-rendering': 'pixelated',
      // Inkscape 1.2 knows no plain `href`.
    }).setAttributeNS('http://www.w3.org/1999/xlink', 'xlink:href', context.canvas.toDataURL());
  }

  /** Inkscape 1.2 does not clip to a nested `<svg>`. */
  within([x, y, width, height]: Box, draw: () => void): void {
    const outer = this.#parent;
    // Named by its shape, so that pictures in one page cannot mistake each other's.
    const id = `clip-${short(width)}-${short(height)}`;
    if (!this.#clips.has(id)) node(node(this.root, 'clipPath', { id }), 'rect', { width, height });
    this.#clips.add(id);
    const transform = `translate(${short(x)} ${short(y)})`;
    this.#parent = node(outer, 'g', { transform, 'clip-path': `url(#${id})` });
    draw();
    this.#parent = outer;
  }

  measure(text: string, textStyle: TextStyle): number {
    this.#ruler ??= new CanvasSurface(offscreenContext(1, 1), this.#family);
    return this.#ruler.measure(text, textStyle);
  }
}
