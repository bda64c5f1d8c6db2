// The figure that an author is making. Its preview is a real element, which holds most of it.

import { pick } from '../../base/equal.ts';
import type { Square } from '../../base/geometry.ts';
import { prefersReducedMotion } from '../../control/playback.ts';
import type { Session } from '../../control/session.ts';
import { screenOf, sessionOf } from '../../element.ts';
import { cropOf } from '../../model/camera.ts';
import { NAMES, type Values } from '../../model/options.ts';
import { absentLanesOf, type Camera } from '../../model/state.ts';
import { captionElement } from './files.ts';
import type { Caption, Shared } from './snippets.ts';

export const SHAPES = ['app', 'figure', 'loop'] as const;
export type Shape = (typeof SHAPES)[number];

/** How a figure behaves for its reader. The preview does not, since it has to be edited. */
const BEHAVIOUR = ['locked', 'controls', 'autoplay', 'loop', 'clicker', 'stride'] as const;

export class Figure {
  readonly preview = document.createElement('knight-moves');
  readonly session: Session = sessionOf(this.preview);
  #shape: Shape = 'app';
  #captions: Caption[] = [];
  /** Whether one press goes to the next caption. */
  isWalkthrough: boolean;
  /** The squares that the author has panned and zoomed to. */
  crop?: [Square, Square];
  #camera?: Camera;

  /** `screen` is the view that the figure starts from. */
  constructor(
    readonly screen: Values,
    captions: Caption[],
  ) {
    Object.assign(this.preview, screen, {
      locked: true,
      autoplay: false,
      clicker: false,
      stride: 'step',
    });
    screenOf(this.preview).showsCrop = true;
    this.isWalkthrough = screen.stride === 'caption';
    this.captions = captions;
    this.shape = 'app';
    this.session.subscribe(({ camera, options }) => {
      if (camera !== this.#camera) this.crop = camera && cropOf(camera, options.board);
      this.#camera = camera;
    });
  }

  get shape(): Shape {
    return this.#shape;
  }

  set shape(shape: Shape) {
    const { preview, screen } = this;
    this.#shape = shape;
    preview.loop = shape === 'loop';
    preview.controls = (shape === 'app' && screen.controls) || 'steps';
    preview.mode = shape === 'app' ? screen.mode : 'watch';
    if (shape !== 'app') preview.panels = preview.panels.filter((panel) => panel !== 'editor');
    if (shape === 'loop' && !prefersReducedMotion()) preview.play();
    else preview.pause();
  }

  /** In the order of their steps. While one is being typed it may be blank. */
  get captions(): Caption[] {
    return this.#captions;
  }

  set captions(captions: Caption[]) {
    this.#captions = captions.toSorted(([a], [b]) => a - b);
    this.preview.replaceChildren(...this.writtenCaptions.map(captionElement));
  }

  get writtenCaptions(): Caption[] {
    return this.#captions.flatMap(([step, text]) => (text.trim() ? [[step, text.trim()]] : []));
  }

  get shared(): Shared {
    const { session, screen, shape } = this;
    const shown = Object.fromEntries(
      NAMES.map((name) => [name, session.requests.current(name)]),
    ) as Values;
    const captions = shown.mode === 'watch' ? this.writtenCaptions : [];
    const values: Values = {
      ...shown,
      ...pick(screen, BEHAVIOUR),
      view: this.crop ?? shown.view,
      seed: shown.mode === 'watch' ? null : shown.seed,
      // The preview rests where the last caption was typed, and the reader starts at the first.
      step: Math.min(shown.step, captions[0]?.[0] ?? Infinity),
    };
    if (captions.length && this.isWalkthrough) values.stride = 'caption';
    else if (values.stride === 'caption') values.stride = 'step';
    if (shape === 'app') return { values, captions };

    const absent = absentLanesOf(session.state);
    const algorithms = shown.algorithms.filter((name) => !absent.some(({ id }) => id === name));
    const figure: Values = { ...values, algorithms, locked: true, controls: 'steps' };
    const loop: Values = { ...figure, step: 0, controls: false, autoplay: true, loop: true };
    return { values: shape === 'loop' ? loop : figure, captions };
  }

  resetCrop(): void {
    this.preview.view = null;
    this.session.viewing.fit();
  }
}
