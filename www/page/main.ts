// The full page: the element, tied to the URL, with sharing and a chart around it.

import { render } from 'lit-html';
import { message } from '../base/messages.ts';
import { playFromStart } from '../control/playback.ts';
import { screenOf, sessionOf } from '../element.ts';
import { LANGUAGES, Refusal } from '../engine/index.ts';
import '../index.ts';
import { SOLVED } from '../model/options.ts';
import { keepProgressIn } from '../model/progress-store.ts';
import { detailsOf, lanesOf } from '../model/state.ts';
import { isClick, onKey } from '../ui/keys.ts';
import { keepAddress, openingQuery } from './address.ts';
import { keepChart } from './chart.ts';
import { openDialog } from './dialog.ts';
import { languageSwitch, setLanguage } from './language.ts';
import { rememberedLanguage, rememberLanguage } from './programming-language.ts';
import { fromQuery } from './read-link.ts';
import { platformStore } from './scorm.ts';
import { sharing } from './share/share.ts';

export { addLocale, search } from '../index.ts';

const root = document.documentElement;
const element = document.querySelector('knight-moves') as HTMLElementTagNameMap['knight-moves'];
const session = sessionOf(element);

// The address of a SCORM package is the learning platform's, and must not change the exercise.
const isScorm = root.hasAttribute('data-scorm');
if (isScorm) keepProgressIn(platformStore());
const linked = fromQuery(isScorm ? '' : openingQuery());
// A downloaded page carries its view with it.
const saved = fromQuery(root.dataset.view ?? '');
const { given } = linked.given.length ? linked : saved;
const embed = linked.embed || saved.embed;
for (const [name, value] of given) element.setAttribute(name, value);
if (linked.draws) session.viewing.useTool('block');
if (linked.isDamaged) session.requests.report(new Refusal(null, message('error-link-cut')));
if (!given.length && !embed) session.requests.change({}, playFromStart());
setLanguage(linked.lang ?? saved.lang);
root.classList.toggle('embed', embed);
// Where the header and the element do not both fit, the element comes first.
scrollTo(0, element.offsetTop);
const writeAddress = isScorm ? undefined : keepAddress(session, embed);
// Its captions are about its own race, which a link may replace.
const raceOf = (options: typeof given): string =>
  options.filter(([name]) => SOLVED.some((solved) => solved === name)).join();
if (raceOf(given) !== raceOf(saved.given))
  for (const caption of element.querySelectorAll('[data-step]')) caption.remove();

// What an author has framed or saved keeps the author's programming language.
if (!embed && !saved.given.length) {
  const remembered = rememberedLanguage(LANGUAGES);
  if (remembered && !element.hasAttribute('language')) element.language = remembered;
  let shown = element.language;
  session.subscribe(({ options: { language }, isBlank }) => {
    if (isBlank || language === shown) return;
    shown = language;
    rememberLanguage(language);
  });
}

function showLanguages(): void {
  const onChange = (tag: string): void => {
    setLanguage(tag);
    showLanguages();
    writeAddress?.();
    redrawChart?.();
  };
  render(languageSwitch(onChange), document.getElementById('language') as HTMLElement);
}
showLanguages();
if (embed) for (const child of element.querySelectorAll(':scope > [slot]')) child.remove();

session.subscribe((state) => {
  const lanes = lanesOf(state);
  if (root.dataset.theme !== state.options.theme) root.dataset.theme = state.options.theme;
  // Several panes that each have their details open are better scrolled than squeezed.
  root.classList.toggle(
    'tall',
    lanes.length > 1 && lanes.some((lane) => detailsOf(state, lane).length),
  );
});

// This page has no use of its own for the keys, so they work before anything has the focus.
addEventListener('keydown', (event) => {
  if (event.target === document.body || event.target === element) onKey(session, event);
});

// A key never leaves a frame. One that the figure had no use for may turn the slide around it.
addEventListener('keydown', (event) => {
  const isUnused = isClick(event) && !document.querySelector('dialog');
  if (isUnused && parent !== window)
    parent.postMessage({ type: 'knight-key', key: event.key }, '*');
});

// The browser counts its pages before print styles apply, so paper's shape is taken early. A frame
// is printed at its own height, however much it holds.
for (const type of parent === window ? ['beforeprint', 'afterprint'] : []) {
  addEventListener(type, () => {
    root.classList.toggle('printing', type === 'beforeprint');
    screenOf(element).drawNow();
  });
}

element.addEventListener('knight-score', ({ type, detail }) => {
  // Any course page may frame this one, and a score is no secret from it.
  if (parent !== window) parent.postMessage({ type, ...detail }, '*');
});

document.getElementById('open-share')?.addEventListener('click', () => {
  openDialog('share', sharing, session, screenOf(element));
});
const figure = document.getElementById('chart');
const redrawChart = figure && keepChart(figure, session, screenOf(element));
