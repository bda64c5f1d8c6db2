// Share's second tab: slides of one step, of a series of steps, or of the run as a GIF.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { equal } from '../../base/equal.ts';
import { isDark } from '../../draw/poster/type.ts';
import { finish, runInSlices, type Slicing } from '../../engine/jobs.ts';
import type { Options } from '../../model/options.ts';
import { lanesOf, type State } from '../../model/state.ts';
import { longest, sliderOf } from '../../model/timeline.ts';
import { paletteOfTheme } from '../../ui/host/surroundings.ts';
import { select } from '../../ui/parts.ts';
import type { Content } from '../../ui/poster/panes.ts';
import { svgOf } from '../../ui/poster/poster.ts';
import type { Opening } from '../dialog.ts';
import { group, numberIn, radios, rangeSlider } from './controls.ts';
import type { Figure } from './figure.ts';
import { captionElement } from './files.ts';
import { gif, paint, png, series, slideContext, WIDTHS } from './pictures.ts';
import { Saving } from './saving.ts';
import {
  atStep,
  frameSteps,
  MAX_FRAMES,
  MAX_PICTURES,
  STRIDES,
  type Stride,
  seriesSteps,
} from './series.ts';
import { type Slide, slidesOf } from './slide.ts';

const CONTENTS: Content[] = ['board', 'structure', 'whole'];
const THEMES = ['light', 'dark'] as const;

interface Settings {
  content: Content;
  theme: (typeof THEMES)[number];
  /** Unset for the figure's. */
  spotlight?: Options['spotlight'];
  /** Unset for the step on screen. */
  step?: number;
  stride: Stride;
}

class PicturesTab {
  readonly #opening: Opening;
  readonly #saving: Saving;
  readonly #preview = slideContext(WIDTHS.series);
  #settings: Settings;
  /** What the preview was last drawn from. */
  #drawn?: unknown;

  constructor(opening: Opening) {
    this.#opening = opening;
    this.#saving = new Saving(opening);
    this.#settings = {
      content: 'whole',
      theme: isDark(opening.screen.view.palette) ? 'dark' : 'light',
      stride: 'step',
    };
  }

  #set(change: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...change };
    this.#opening.refresh();
  }

  /** The view on screen, as it has been edited on the Page tab. */
  #stateOf({ crop, preview, writtenCaptions }: Figure): State {
    const { state } = this.#opening.session;
    const { race, exercise } = state;
    if (exercise || !race) return state;
    const { algorithms, panels, hide, range, view } = preview;
    const { spotlight = preview.spotlight, step } = this.#settings;
    const lanes = race.lanes.filter(({ id }) => algorithms.some((ticked) => ticked === id));
    const edited: State = {
      ...state,
      race: lanes.length ? { ...race, lanes } : race,
      options: { ...state.options, spotlight, panels, hide, range, view: crop ?? view },
      camera: crop ? undefined : state.camera,
      captions: writtenCaptions.map(([step]) => step),
      clock: { ...state.clock, step: step ?? state.clock.step, walks: {} },
    };
    const shown = sliderOf(edited).step;
    return shown === state.clock.step ? edited : atStep(edited, shown);
  }

  #slides(figure: Figure, states: State[]): ReturnType<typeof slidesOf> {
    const { view } = this.#opening.screen;
    const palette = paletteOfTheme(view.host.shadowRoot as ShadowRoot, this.#settings.theme);
    const children = { ...view.children, captions: figure.writtenCaptions.map(captionElement) };
    return slidesOf(
      states.map((state) => ({ ...view, state, palette, children })),
      this.#settings.content,
    );
  }

  #still(figure: Figure): Slide {
    return finish(this.#slides(figure, [this.#stateOf(figure)]))[0] as Slide;
  }

  #steps(figure: Figure, state: State): TemplateResult {
    const { words } = this.#opening;
    const { step, ...span } = sliderOf(state);
    const steps = longest(lanesOf(state));
    const onRange = (range: Options['range'], moved: number): void => {
      figure.preview.range = range;
      this.#set({ step: moved });
    };
    const slider = html`<input type="range" aria-label=${words.say('step')} min="0" max=${steps} .value=${live(`${step}`)}
      @input=${(event: Event) => this.#set({ step: numberIn(event) })}><span class="readout">${words.number(step)}</span>`;
    return html`${group(words.say('step'), slider)}${rangeSlider(words, span, steps, onRange)}`;
  }

  #choices({ race, exercise, options: { spotlight } }: State): TemplateResult {
    const { words } = this.#opening;
    const { content, theme } = this.#settings;
    // A search's structure would answer an exercise's question.
    const contents = CONTENTS.filter((id) => !exercise || id !== 'structure');
    const lanes = exercise ? [] : (race?.lanes.filter(({ run }) => run) ?? []);
    const searches = lanes.map(({ id, name }): [string, string] => [id, words.say(name)]);
    const onSearch = (id: string): void =>
      this.#set({ spotlight: (id || null) as Options['spotlight'] });
    return html`${radios(
      words.say('export-content'),
      content,
      contents.map((id) => [id, words.say(`export-content-${id}`)]),
      (content) => this.#set({ content }),
    )}
      ${lanes.length > 1 ? radios(words.say('share-searches'), spotlight ?? '', [['', words.say('export-all')], ...searches], onSearch) : nothing}
      ${radios(
        words.say('export-theme'),
        theme,
        THEMES.map((id) => [id, words.say(`export-theme-${id}`)]),
        (theme) => this.#set({ theme }),
      )}`;
  }

  /** While its file is being made, it cancels that. */
  #saver(key: string, name: string, make?: (slicing: Slicing) => Promise<Blob>): TemplateResult {
    const { words, session } = this.#opening;
    const { current } = this.#saving;
    const isMine = current?.name === name;
    const isOff = !isMine && (!make || !!current || session.state.phase !== 'shown');
    const onClick = ({ detail }: MouseEvent): void => {
      // The second click of a double one is not meant to cancel the first.
      if (isMine && detail < 2) this.#saving.cancel();
      else if (make) void this.#saving.save(name, make);
    };
    return html`${isMine ? html`<progress aria-label=${words.say('export-progress')} .value=${current.share}></progress>` : nothing}<button id=${key} ?disabled=${isOff} @click=${onClick}>${words.say(isMine ? 'cancel' : key)}</button>`;
  }

  #sequences(figure: Figure, state: State): TemplateResult {
    const { words } = this.#opening;
    if (state.exercise) return html`<p>${words.say('export-exercise')}</p>`;
    const strides = STRIDES.filter((id) => id !== 'caption' || state.captions.length);
    const stride = strides.find((id) => id === this.#settings.stride) ?? 'step';
    const steps = state.race ? seriesSteps(state, stride) : [];
    const slidesAt = (chosen: number[], { signal }: Slicing): Promise<Slide[]> =>
      runInSlices(
        this.#slides(
          figure,
          chosen.map((step) => atStep(state, step)),
        ),
        { signal },
      );
    const makeSeries = async (slicing: Slicing): Promise<Blob> =>
      series(await slidesAt(steps ?? [], slicing), slicing);
    const makeGif = async (slicing: Slicing): Promise<Blob> =>
      runInSlices(gif(await slidesAt(frameSteps(state), slicing)), slicing);
    const each = select(
      words.say('export-each'),
      stride,
      strides.map((id) => [id, words.say(`export-each-${id}`)]),
      (id) => this.#set({ stride: id as Stride }),
    );
    const limit = MAX_PICTURES;
    return html`<div class="line"><b>${words.say('export-series')}</b>${this.#saver('export-zip', 'knight-moves-pictures.zip', steps?.length ? makeSeries : undefined)}</div>
      <div class="choices"><div>${each}</div></div>
      <p class=${steps ? nothing : 'warning'} role="status">${steps ? words.say('export-series-note', { count: steps.length, limit }) : words.say('export-series-too-many', { limit })}</p>
      <div class="line"><b>${words.say('export-run')}</b>${this.#saver('export-gif', 'knight-moves.gif', makeGif)}</div>
      <p>${words.say('export-run-note', { frames: MAX_FRAMES })}</p>`;
  }

  render(figure: Figure): TemplateResult {
    const { words } = this.#opening;
    const state = this.#stateOf(figure);
    const source = [state, this.#settings, figure.writtenCaptions];
    if (state.race && !equal(source, this.#drawn)) paint(this.#preview, this.#still(figure));
    this.#drawn = source;
    const name = `knight-moves-step-${state.clock.step}`;
    const makeSvg = async (): Promise<Blob> => {
      const { view, compose } = this.#still(figure);
      return new Blob([svgOf(compose(), view)], { type: 'image/svg+xml' });
    };
    return html`<div>
        <div class="preview" role="img" aria-label=${words.say('share-preview')}>${this.#preview.canvas}</div>
        ${state.exercise ? nothing : this.#steps(figure, state)}${this.#choices(state)}
      </div>
      <div>
        <div class="line"><b>${words.say('export-step')}</b>${this.#saver('export-png', `${name}.png`, () => png(this.#still(figure)))}${this.#saver('export-svg', `${name}.svg`, makeSvg)}</div>
        <p>${words.say('export-step-note')}</p>
        ${this.#sequences(figure, state)}
        ${this.#saving.hasFailed ? html`<p class="warning" role="alert">${words.say('export-failed')}</p>` : nothing}
      </div>`;
  }
}

export function picturesTab(opening: Opening): (figure: Figure) => TemplateResult {
  const tab = new PicturesTab(opening);
  return (figure) => tab.render(figure);
}
