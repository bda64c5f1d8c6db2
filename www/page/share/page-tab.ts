// Share's first tab: the figure's editor, and the link and snippets that follow it.

import { html, nothing, type TemplateResult } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Panel } from '../../api.d.ts';
import type { Values } from '../../model/options.ts';
import { DETAILS, detailsOf, lanesOf } from '../../model/state.ts';
import { longest, sliderOf } from '../../model/timeline.ts';
import type { Words } from '../../ui/view.ts';
import type { Opening } from '../dialog.ts';
import { group, radios, rangeSlider, tick } from './controls.ts';
import { type Figure, SHAPES, type Shape } from './figure.ts';
import { offers } from './offers.ts';

const HIDEABLE: Values['hide'] = ['board', 'title', 'counts', 'axes'];
const PANELS: Panel[] = ['narration', 'legend', 'cost'];
const LONGEST_CAPTION = 1000;

function toggled<Item>(list: Item[], item: Item, isIn: boolean): Item[] {
  const others = list.filter((other) => other !== item);
  return isIn ? [...others, item] : others;
}

function cropping(figure: Figure, words: Words): TemplateResult {
  const { viewing, state } = figure.session;
  return group(
    words.say('share-crop'),
    html`<button aria-label=${words.say('zoom-out')} @click=${() => viewing.zoomOut()}>−</button>
      <button aria-label=${words.say('zoom-in')} @click=${() => viewing.zoomIn()}>+</button>
      <button ?disabled=${!figure.crop && !state.options.view} @click=${() => figure.resetCrop()}>${words.say('share-crop-reset')}</button>
      <p>${words.say('share-crop-how')}</p>`,
  );
}

function range({ preview, session }: Figure, words: Words): TemplateResult {
  const { state } = session;
  const steps = longest(lanesOf(state));
  const [start, last] = session.requests.current('range') ?? [0, steps];
  const span = {
    start: Math.min(start, steps),
    end: last === 'end' ? steps : Math.min(last, steps),
  };
  // The preview shows the step under the thumb, and goes back to the first when that is let go.
  const rewind = (): void => {
    preview.step = 0;
  };
  return html`<div @change=${rewind}>${rangeSlider(words, span, steps, (range, step) => Object.assign(preview, { range, step }))}</div>`;
}

function captioning(figure: Figure, words: Words, refresh: () => void): TemplateResult {
  const { playback, state } = figure.session;
  const { step } = sliderOf(state);
  const onInput = ({ target }: Event): void => {
    const others = figure.captions.filter(([at]) => at !== step);
    figure.captions = [...others, [step, (target as HTMLInputElement).value]];
    refresh();
  };
  const onWalkthrough = (isOn: boolean): void => {
    figure.isWalkthrough = isOn;
    refresh();
  };
  const label = words.say('share-caption-at', { step });
  const stops = figure.writtenCaptions.map(
    ([at, text]) =>
      html`<button title=${text} aria-current=${at === step} @click=${() => playback.jump(at)}>${words.say('share-caption-step', { step: at })}</button>`,
  );
  const canWalk = stops.length > 0 && figure.shape !== 'loop';
  return group(
    words.say('share-captions'),
    html`<input type="text" aria-label=${label} placeholder=${label} maxlength=${LONGEST_CAPTION}
      .value=${live(figure.captions.find(([at]) => at === step)?.[1] ?? '')} @focus=${() => playback.pause()} @input=${onInput}>
      ${stops}${canWalk ? tick(words.say('share-walkthrough'), figure.isWalkthrough, onWalkthrough) : nothing}`,
  );
}

function parts({ preview, session: { state } }: Figure, words: Words): TemplateResult {
  const lanes = lanesOf(state);
  const { hide, panels, spotlight } = preview;
  // A search in the spotlight has all its details open, though `panels` names none.
  const open = [
    ...new Set([...panels, ...(spotlight ? lanes.flatMap((lane) => detailsOf(state, lane)) : [])]),
  ];
  const setPanel = (panel: Panel, isOn: boolean): void => {
    if (spotlight) Object.assign(preview, { algorithms: [spotlight], spotlight: null });
    preview.panels = toggled(open, panel, isOn);
  };
  const details = DETAILS.filter((id) => lanes.some(({ run }) => run?.details.includes(id)));
  return group(words.say('share-parts'), [
    ...HIDEABLE.map((id) =>
      tick(words.say(`share-part-${id}`), !hide.includes(id), (isOn) => {
        preview.hide = toggled(hide, id, !isOn);
      }),
    ),
    ...[...PANELS, ...details].map((id) =>
      tick(words.say(`share-part-${id}`), open.includes(id), (isOn) => setPanel(id, isOn)),
    ),
  ]);
}

/** Those of the page's searches that apply to its problem. */
function searches(
  { preview }: Figure,
  { session, words }: Opening,
): TemplateResult | typeof nothing {
  const lanes = session.state.race?.lanes.filter(({ run }) => run) ?? [];
  if (lanes.length < 2) return nothing;
  const racing: string[] = preview.spotlight ? [preview.spotlight] : preview.algorithms;
  const ids = lanes.map(({ id }) => id);
  const shown = ids.filter((id) => racing.includes(id));
  const ticks = lanes.map(({ id, name }) => {
    const act = (isOn: boolean): void => {
      const chosen = toggled(shown, id, isOn);
      Object.assign(preview, {
        algorithms: ids.filter((id) => chosen.includes(id)),
        spotlight: null,
      });
    };
    return tick(words.say(name), shown.includes(id), act, shown.length === 1 && shown[0] === id);
  });
  return group(words.say('share-searches'), ticks);
}

/** `isFixed` leaves out whatever would put an exercise's answer in the preview. */
export function pageTab(opening: Opening, isFixed: boolean): (figure: Figure) => TemplateResult {
  const { words, refresh } = opening;
  const offered = offers(opening);
  return (figure) => {
    const { shared } = figure;
    const isEditable = shared.values.mode === 'watch';
    const shapes = SHAPES.map((id): [Shape, string] => [id, words.say(`share-shape-${id}`)]);
    const setShape = (shape: Shape): void => {
      figure.shape = shape;
      refresh();
    };
    const editor = (): TemplateResult =>
      html`${shared.values.hide.includes('board') ? nothing : cropping(figure, words)}${range(figure, words)}${captioning(figure, words, refresh)}${searches(figure, opening)}${parts(figure, words)}`;
    return html`<div>
        ${isFixed ? nothing : radios(words.say('share-shape'), figure.shape, shapes, setShape)}
        <div class="preview" ?inert=${!isEditable} role="group" aria-label=${words.say('share-preview')}>${figure.preview}</div>
        ${isEditable ? editor() : nothing}
      </div>
      <div>${offered(shared)}</div>`;
  };
}
