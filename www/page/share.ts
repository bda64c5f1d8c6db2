// The share dialog: choose a shape, see it, and take it as a link, a snippet or a file.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import type { Race } from '../engine/index.ts';
import { hasManyQuizzes } from '../model/exercise.ts';
import type { Values } from '../model/options.ts';
import { checkbox, select } from '../ui/parts.ts';
import { type Dialog, download } from './dialog.ts';
import { linkParameters, valuesOf } from './link.ts';
import {
  isServed,
  PAGE,
  SHAPES,
  type Shape,
  scriptsNeeded,
  shaped,
  singleFile,
  snippets,
} from './snippets.ts';

/** Past about this many characters, many web servers refuse a URL. */
const LONGEST_LINK = 8000;
const MODES = ['watch', 'predict', 'solve'] as const;

function preview(values: Values): HTMLElement {
  const element = document.createElement('knight-moves');
  for (const [name, value] of linkParameters(values)) element.setAttribute(name, value);
  return element;
}

export const sharing =
  (pristine: HTMLElement): Dialog =>
  ({ session, words, refresh }) => {
    let shape: Shape = 'app';
    /** What the teacher has set in the dialog, over the view on screen. */
    let settings: Partial<Values> = {};
    const set = (change: Partial<Values>, chosen = shape): void => {
      [settings, shape] = [{ ...settings, ...change }, chosen];
      refresh();
    };

    // Any other shape or mode would put the answer in the preview.
    const isFixed = session.state.options.locked && session.state.options.mode !== 'watch';

    /** What asking for names does here. It takes some drawing of questions to find out. */
    const namesNote = (race?: Race): unknown =>
      guard(
        [race],
        () =>
          race &&
          html`<p>${words.say(hasManyQuizzes(race) ? 'share-names-vary' : 'share-names-same')}</p>`,
      );

    const choices = ({ mode, locked, seed }: Values): TemplateResult => {
      const shapes = SHAPES.map(
        (name) =>
          html`<label><input type="radio" name="shape" .checked=${name === shape} @change=${() => set({}, name)}>${words.say(`share-shape-${name}`)}</label>`,
      );
      const modes = MODES.map((name): [string, string] => [
        name,
        words.say(`share-exercise-${name}`),
      ]);
      const exercise = select(words.say('share-exercise'), mode, modes, (name) =>
        set({ mode: name as Values['mode'] }),
      );
      const names = checkbox(words.say('share-names'), seed === 'ask', (isOn) =>
        set({ seed: isOn ? 'ask' : null }),
      );
      return html`<div class="choices" role="radiogroup" aria-label=${words.say('share-shape')}>${shapes}</div>
        <div class="choices">${shape === 'loop' ? nothing : exercise}
          ${shape === 'app' ? checkbox(words.say('share-lock'), locked, (locked) => set({ locked })) : nothing}
          ${mode === 'predict' ? names : nothing}</div>
        ${mode === 'predict' && seed === 'ask' ? namesNote(session.state.race) : nothing}`;
    };

    const offer = (kind: string, text: string, rows: number, localNote: string): TemplateResult => {
      const { copied, phase } = session.state;
      const isWaiting = phase !== 'shown';
      const onCopy = async (): Promise<void> => {
        await session.viewing.copy(text, kind);
        document.querySelector<HTMLTextAreaElement>(`#share-${kind}`)?.select();
      };
      const key =
        copied?.text !== text ? `share-copy-${kind}` : copied.ok ? 'copied' : 'share-copy-failed';
      return html`<div class="line"><label for="share-${kind}">${words.say(`share-${kind}`)}</label><button ?disabled=${isWaiting} @click=${onCopy}>${words.say(key)}</button></div>
        <textarea id="share-${kind}" readonly rows=${rows} .value=${isWaiting ? words.say('working') : text}></textarea>${isServed ? nothing : html`<p>${localNote}</p>`}`;
    };

    return () => {
      const values = shaped({ ...valuesOf(session.state), ...settings }, shape);
      const { link, element, iframe } = snippets(values);
      const warning = html`<p class="warning" role="alert">${words.say('share-too-long', { length: link.length, limit: LONGEST_LINK })}</p>`;
      return html`<div class="halves">
        <div>${isFixed ? nothing : choices(values)}<div class="preview" inert role="img" aria-label=${words.say('share-preview')}>${guard([link], () => preview(values))}</div></div>
        <div>
          ${offer('link', link, 2, words.say('share-local-link'))}${link.length > LONGEST_LINK ? warning : nothing}
          ${offer('element', element, 3, words.say('share-needs-file', { files: scriptsNeeded(), count: scriptsNeeded().length }))}
          ${offer('iframe', iframe, 3, words.say('share-needs-file', { files: PAGE, count: 1 }))}
          <div class="line"><b>${words.say('share-file')}</b><button ?disabled=${session.state.phase !== 'shown'} @click=${() => download(PAGE, singleFile(pristine, values))}>${words.say('share-download')}</button></div>
          <p>${words.say('share-file-note')}</p>
        </div>
      </div>`;
    };
  };
