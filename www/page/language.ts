// The site's language: the link's, else the browser's. All of them are inside each page.

import english from 'inline:messages/en/site';
import translations from 'inline:translations';
import { html, type TemplateResult } from 'lit-html';
import { addLocale, message, pieces, say } from '../base/messages.ts';

const root = document.documentElement;
/** A pair of these stresses the words between them. The one in A* is part of the name. */
const STRESS = /(?<!\bA)\*/;
const TAGS = ['en', ...Object.keys(translations)];

addLocale('en', english);
for (const [tag, text] of Object.entries(translations)) addLocale(tag, text);

/** The first of these that the site has. */
function firstOf(tags: readonly string[]): string | undefined {
  return tags
    .map((tag) => tag.trim().toLowerCase().split(/[-_]/)[0])
    .find((tag) => TAGS.includes(tag ?? ''));
}

const unasked = firstOf(navigator.languages) ?? 'en';

/** What a link has to say so that it opens in the language on screen, for anyone. */
export function linkedLanguage(): string | undefined {
  return root.lang === 'en' && unasked === 'en' ? undefined : root.lang;
}

/** Words the elements that name a message in `data-say`. Their children are its $a, $b, $c… */
function translate(): void {
  for (const element of document.querySelectorAll<HTMLElement>('[data-say]')) {
    const key = element.dataset.say ?? '';
    const children = [...element.querySelectorAll(':scope > :not(b, dfn)')];
    const gaps = children.map((_, index) => [
      String.fromCharCode(97 + index),
      { square: [0, 0], name: `${index}` },
    ]);
    const parts = pieces(message(key, Object.fromEntries(gaps)), { locale: root.lang });
    // The lesson's English is in the page itself.
    if (parts[0] === key) continue;
    const stressed = (text: string): (string | Node)[] =>
      text
        .split(STRESS)
        .map((run, index) =>
          index % 2 ? Object.assign(document.createElement('b'), { textContent: run }) : run,
        );
    element.replaceChildren(
      ...parts.flatMap((part, index) =>
        index % 2 ? (children[Number(part)] ?? '') : stressed(part),
      ),
    );
  }
}

/** A link to another page of the site, in this language. */
export function localLink(href: string): string {
  const [path, query] = href.split('?');
  const parameters = new URLSearchParams(query);
  const tag = linkedLanguage();
  if (tag) parameters.set('lang', tag);
  else parameters.delete('lang');
  return parameters.size ? `${path}?${parameters}` : `${path}`;
}

export function setLanguage(asked?: string | null): void {
  root.lang = firstOf([asked ?? '']) ?? unasked;
  translate();
  for (const link of document.querySelectorAll('a[data-local]')) {
    link.setAttribute('href', localLink(link.getAttribute('href') ?? ''));
  }
}

/** Without `onChange`, a choice loads the page again. */
export function languageSwitch(onChange?: (tag: string) => void): TemplateResult {
  const choose = ({ target }: Event): void => {
    const tag = (target as HTMLSelectElement).value;
    if (onChange) onChange(tag);
    else location.search = `lang=${tag}`;
  };
  const options = TAGS.map(
    (tag) =>
      html`<option lang=${tag} value=${tag} .selected=${tag === root.lang}>${say(message('page-language-name'), { locale: tag })}</option>`,
  );
  return html`<select class="language" aria-label=${say(message('page-language'), { locale: root.lang })} @change=${choose}>${options}</select>`;
}
