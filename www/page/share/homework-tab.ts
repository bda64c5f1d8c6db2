// Share's third tab: an exercise for a class, as a link or as a package for a learning platform.

import { html, nothing, type TemplateResult } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { message } from '../../base/messages.ts';
import type { Race } from '../../engine/index.ts';
import { hasManyQuizzes, hasQuestions } from '../../model/exercise.ts';
import type { Values } from '../../model/options.ts';
import { asksName } from '../../model/progress.ts';
import { checkbox, select } from '../../ui/parts.ts';
import { download, type Opening } from '../dialog.ts';
import { valuesOf } from '../link.ts';
import { offers, questionOfView } from './offers.ts';
import { scormPackage } from './scorm-package.ts';

const MODES = ['predict', 'solve'] as const;

/** `isFixed` offers the exercise on screen and no other. */
export function homeworkTab(opening: Opening, isFixed: boolean): () => TemplateResult {
  const { session, words, refresh } = opening;
  const offered = offers(opening);
  const { options } = session.state;
  /** What the teacher sets here, over the view on screen. The other tabs know nothing of it. */
  let settings: Pick<Values, 'mode' | 'locked' | 'seed'> = {
    mode: options.mode === 'watch' ? 'predict' : options.mode,
    locked: true,
    seed: options.seed,
  };
  const set = (change: Partial<typeof settings>): void => {
    settings = { ...settings, ...change };
    refresh();
  };

  /** It takes some drawing of questions to find these out. */
  let quizzes: { race: Race; hasAny: boolean; hasMany: boolean } | undefined;
  const quizzesOf = (race?: Race): typeof quizzes => {
    if (race && race !== quizzes?.race)
      quizzes = { race, hasAny: hasQuestions(race), hasMany: hasManyQuizzes(race) };
    return quizzes;
  };

  const choices = (values: Values): TemplateResult => {
    const { mode, locked } = values;
    const modes = MODES.map((id): [string, string] => [id, words.say(`share-exercise-${id}`)]);
    const usualSeed = asksName(options) ? null : options.seed;
    const namesNote = (): string =>
      mode === 'solve'
        ? 'share-names-label'
        : quizzesOf(session.state.race)?.hasMany
          ? 'share-names-vary'
          : 'share-names-same';
    return html`<div class="choices"><div>
        ${select(words.say('share-exercise'), mode, modes, (id) => set({ mode: id as Values['mode'] }))}
        ${checkbox(words.say('share-lock'), locked, (locked) => set({ locked }))}
        ${checkbox(words.say('share-names'), asksName(values), (isOn) => set({ seed: isOn ? 'ask' : usualSeed }))}
      </div></div>${asksName(values) ? html`<p>${words.say(namesNote())}</p>` : nothing}`;
  };

  const packaging = (values: Values): TemplateResult => {
    const { state } = session;
    const isEmpty = values.mode === 'predict' && quizzesOf(state.race)?.hasAny === false;
    const title = message('share-scorm-title', {
      exercise: message(`share-exercise-${values.mode}`),
      question: questionOfView(state),
    });
    const save = (): void =>
      download(`knight-moves-${values.mode}-scorm.zip`, scormPackage(values, words.say(title)));
    return html`<div class="line"><b>${words.say('share-scorm')}</b><button ?disabled=${state.phase !== 'shown' || isEmpty} @click=${save}>${words.say('share-scorm-download')}</button></div>
      <p class=${isEmpty ? 'warning' : nothing}>${words.say(isEmpty ? 'share-no-questions' : 'share-scorm-note')}</p>`;
  };

  return () => {
    const values = { ...valuesOf(session.state), ...settings, step: 0 };
    const preview = guard([session.state.options, settings], () =>
      Object.assign(document.createElement('knight-moves'), values),
    );
    return html`<div>
        ${isFixed ? nothing : choices(values)}
        <div class="preview" inert role="img" aria-label=${words.say('share-preview')}>${preview}</div>
        ${packaging(values)}
      </div>
      <div>${offered({ values, captions: [] })}</div>`;
  };
}
