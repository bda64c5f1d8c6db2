// A view as a link and as markup, which reads the same in an HTML page and in a Markdown one.

import type { Values } from '../../model/options.ts';
import { linkParameters, toQuery } from '../link.ts';
import { isPublic, PAGE, SCRIPT, servesScript } from './hosting.ts';

export type Caption = [step: number, text: string];

/** What is shared. A link has no place for captions, so only the element and the file get them. */
export interface Shared {
  values: Values;
  captions: Caption[];
}

/** What HTML, or a site generator's templates, would act on even inside an attribute. */
const IN_ATTRIBUTE = /[&<>"{}\p{Cc}]/gu;
/** Pandoc reads Markdown inside HTML too: its signs, its dashes and dots, and a list's marker. */
const IN_TEXT = /[&<>"'{}*_`~^$@#|[\]\\\p{Cc}]|-(?=-)|\.(?=\.)|^[-+:]|(?<=^\(?\w+)[.)](?=\s|$)/gu;

const asEntity = (sign: string): string =>
  ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign] ?? `&#${sign.codePointAt(0)};`;

export const escaped = (text: string): string => text.replace(IN_TEXT, asEntity);

function tag(name: string, attributes: [string, string][], content = ''): string {
  const written = attributes.map(
    ([key, value]) => ` ${key}="${value.replace(IN_ATTRIBUTE, asEntity)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** Captions are about one problem, so they lock it. */
export function captionedValues({ values, captions }: Shared): Values {
  return captions.length ? { ...values, locked: true } : values;
}

function linkedValues({ values }: Shared): Values {
  return values.stride === 'caption' ? { ...values, stride: 'step' } : values;
}

const pageAddress = (): string => location.href.replace(/[?#].*/, '');

function scriptSources(): string[] {
  const { lang } = document.documentElement;
  // The script that is downloaded has the language in it.
  if (!servesScript) return [SCRIPT];
  const files = lang === 'en' ? [SCRIPT] : [SCRIPT, `locales/${lang}.js`];
  return files.map((file) => new URL(file, pageAddress()).href);
}

/**
 * Markdown does not know the element, and would close it early or not at all. It leaves a `<div>`
 * alone, if no line in that is blank or indented. The element shows no child but its captions, so
 * `fallback` is seen only where the script does not run.
 */
function elementSnippet(shared: Shared, fallback: string): string {
  const children = [
    ...shared.captions.map(([step, text]) => tag('p', [['data-step', `${step}`]], escaped(text))),
    tag('p', [], escaped(fallback)),
  ];
  return [
    '<div>',
    ...scriptSources().map((source) => tag('script', [['src', source]])),
    tag('knight-moves', linkParameters(captionedValues(shared)), `\n${children.join('\n')}\n`),
    '</div>',
  ].join('\n');
}

function iframeSnippet(values: Values): string {
  return tag('iframe', [
    ['src', (isPublic(location) ? pageAddress() : PAGE) + toQuery(values, true)],
    ['title', 'knight-moves'],
    ['width', '100%'],
    ['height', values.controls === true || values.mode !== 'watch' ? '640' : '480'],
    ['style', 'border: 0'],
    ['allow', 'fullscreen; clipboard-write'],
  ]);
}

export type Snippets = Record<'link' | 'element' | 'iframe', string>;

export function snippets(shared: Shared, fallback: string): Snippets {
  const values = linkedValues(shared);
  return {
    link: pageAddress() + toQuery(values),
    element: elementSnippet(shared, fallback),
    iframe: iframeSnippet(values),
  };
}
