// The ways to take a view away: a link, two snippets, and the files that go with them.

import { html, nothing, type TemplateResult } from 'lit-html';
import { equal } from '../../base/equal.ts';
import { type Message, message, paragraph } from '../../base/messages.ts';
import type { State } from '../../model/state.ts';
import { questionIn } from '../../ui/frame/header.ts';
import { download, type Opening } from '../dialog.ts';
import { elementScript, singleFile } from './files.ts';
import { isPublic, PAGE, SCRIPT, servesScript } from './hosting.ts';
import { type Shared, type Snippets, snippets } from './snippets.ts';

/** A link of more characters than this is not safe to send. */
const LONGEST_LINK = 8000;

export function questionOfView(state: State): Message {
  const { race, options } = state;
  return race
    ? questionIn(state, race, 'question', race.board.name(options.to))
    : message('page-heading');
}

/** Returns the column of offers for what is shared. */
export function offers({ session, words }: Opening): (shared: Shared) => TemplateResult {
  // Writing out a large maze is slow, and the preview asks with every move of the pointer.
  let last: { shared: Shared; texts: Snippets } | undefined;
  const textsOf = (shared: Shared): Snippets => {
    if (!last || !equal(last.shared, shared)) {
      const fallback = paragraph([questionOfView(session.state), message('share-fallback')]);
      last = { shared, texts: snippets(shared, words.say(fallback)) };
    }
    return last.texts;
  };
  const isWaiting = (): boolean => session.state.phase !== 'shown';

  const offer = (kind: keyof Snippets, shared: Shared, rows: number): TemplateResult => {
    const [{ copied }, text] = [
      session.state,
      isWaiting() ? words.say('working') : textsOf(shared)[kind],
    ];
    const onCopy = async (): Promise<void> => {
      await session.viewing.copy(text, kind);
      document.querySelector<HTMLTextAreaElement>(`#share-${kind}`)?.select();
    };
    const key =
      copied?.text !== text ? `share-copy-${kind}` : copied.ok ? 'copied' : 'share-copy-failed';
    return html`<div class="line"><label for="share-${kind}">${words.say(`share-${kind}`)}</label><button ?disabled=${isWaiting()} @click=${onCopy}>${words.say(key)}</button></div>
      <textarea id="share-${kind}" readonly rows=${rows} .value=${text}></textarea>`;
  };

  const file = (id: string, note: string, label: string, save: () => void): TemplateResult =>
    html`<div class="file"><p>${note}</p><button id=${id} ?disabled=${isWaiting()} @click=${save}>${label}</button></div>`;

  const linkNotes = (shared: Shared): TemplateResult => {
    const length = isWaiting() ? 0 : textsOf(shared).link.length;
    return html`${isPublic(location) ? nothing : html`<p>${words.say('share-local-link')}</p>`}
      ${length > LONGEST_LINK ? html`<p class="warning" role="alert">${words.say('share-too-long', { length })}</p>` : nothing}`;
  };

  return (shared) => {
    const scriptNote = words.say(servesScript ? 'share-script-optional' : 'share-needs-file', {
      file: SCRIPT,
    });
    const pageNote = paragraph([
      ...(isPublic(location) ? [] : [message('share-needs-file', { file: PAGE })]),
      message('share-file-note'),
    ]);
    return html`${offer('link', shared, 2)}${linkNotes(shared)}
      ${offer('element', shared, 5)}
      ${file('save-script', scriptNote, words.say('share-download-script'), () => download(SCRIPT, elementScript()))}
      ${offer('iframe', shared, 2)}
      ${file('save-page', words.say(pageNote), words.say('share-download'), () => download(PAGE, new Blob([singleFile(shared)], { type: 'text/html' })))}
      ${shared.captions.length ? html`<p>${words.say('share-captions-note')}</p>` : nothing}`;
  };
}
