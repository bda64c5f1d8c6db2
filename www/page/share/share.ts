// The Share dialog: its three tabs, and the figure that the first two work on.

import { html, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { differ, NAMES, SOLVED, type Values } from '../../model/options.ts';
import { detailsOf, lanesOf, type State } from '../../model/state.ts';
import { longest } from '../../model/timeline.ts';
import { stepOf } from '../../ui/host/surroundings.ts';
import type { Dialog, Opening } from '../dialog.ts';
import { valuesOf } from '../link.ts';
import { Figure } from './figure.ts';
import { homeworkTab } from './homework-tab.ts';
import { pageTab } from './page-tab.ts';
import { picturesTab } from './pictures-tab.ts';
import type { Caption } from './snippets.ts';

const TABS = ['page', 'pictures', 'homework'] as const;
const TURNS: Record<string, number> = { ArrowRight: 1, ArrowLeft: -1 };

/** It outlasts the dialog, so that closing that loses nobody's captions. */
let figure: Figure | undefined;

/** A downloaded page may have come with some. */
function captionsOnScreen({ session, screen }: Opening): Caption[] {
  const last = longest(session.state.race?.lanes);
  return screen.view.children.captions.map((caption) => [
    Math.min(stepOf(caption), last),
    caption.textContent,
  ]);
}

/** Explain's tab is no option, so a tree that was opened there is named as a panel. */
function valuesOnScreen(state: State): Values {
  const values = valuesOf(state);
  const open = lanesOf(state).flatMap((lane) => detailsOf(state, lane));
  if (!open.includes('tree') || values.panels.includes('tree')) return values;
  return { ...values, panels: [...values.panels, ...open] };
}

/** The last figure, unless the view on screen has changed. Captions last as long as their race. */
function figureOf(opening: Opening): Figure {
  const values = valuesOnScreen(opening.session.state);
  if (figure && !differ(figure.screen, values, NAMES)) return figure;
  const kept = figure && !differ(figure.screen, values, SOLVED) ? figure.captions : undefined;
  figure = new Figure(values, kept ?? captionsOnScreen(opening));
  return figure;
}

export const sharing: Dialog = (opening) => {
  const { session, words, refresh, signal } = opening;
  const { locked, mode } = session.state.options;
  const isFixed = locked && mode !== 'watch';
  const contents = {
    page: pageTab(opening, isFixed),
    pictures: picturesTab(opening),
    homework: homeworkTab(opening, isFixed),
  };
  let shown: (typeof TABS)[number] = mode === 'watch' ? 'page' : 'homework';
  let followed: Figure | undefined;

  const show = (tab = shown): void => {
    shown = tab;
    refresh();
    document.getElementById(`share-tab-${tab}`)?.focus();
  };
  const onKey = ({ key }: KeyboardEvent): void => {
    const turn = TURNS[key];
    if (turn) show(TABS.at((TABS.indexOf(shown) + turn) % TABS.length));
  };
  const tabButton = (tab: typeof shown): TemplateResult =>
    html`<button role="tab" id="share-tab-${tab}" aria-selected=${tab === shown} aria-controls="share-panel"
      tabindex=${tab === shown ? 0 : -1} @click=${() => show(tab)}>${words.say(`share-tab-${tab}`)}</button>`;

  return () => {
    const figure = figureOf(opening);
    if (figure !== followed)
      signal.addEventListener(
        'abort',
        figure.session.subscribe(() => queueMicrotask(refresh)),
      );
    followed = figure;
    return html`<div role="tablist" aria-label=${words.say('share')} @keydown=${onKey}>${TABS.map(tabButton)}</div>
      <div class="halves" role="tabpanel" id="share-panel" aria-labelledby="share-tab-${shown}">${keyed(shown, contents[shown](figure))}</div>`;
  };
};
