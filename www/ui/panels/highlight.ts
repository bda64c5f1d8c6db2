// Colours a listing. One vocabulary serves all six languages, since the listings are all we colour.

import { html, type TemplateResult } from 'lit-html';
import { SugarHigh, tokenize } from 'sugar-high/core';

const KEYWORDS = new Set(
  `and auto bool boolean class const continue def each else false final fn for from function if impl
  import in int is let match mut namespace new not of pub public record repeat return self skip static
  struct true True type use using while
  función devolver mientras para cada si repetir`.split(/\s+/),
);

/** `kind` is given for the tokens that have a colour. */
export function tokensOf(line: string): { text: string; kind?: string }[] {
  const tokens = tokenize(line, {
    keywords: KEYWORDS,
    onCommentStart: (char, next) => ['# ', '//'].includes(char + next),
    onCommentEnd: (_before, char) => char === '\n',
  });
  return tokens.map(([type, text]) => {
    const kind = SugarHigh.TokenTypes[type] ?? '';
    // The library takes any sign that it does not know, such as an arrow, for a string or a class.
    const isSign = kind !== 'comment' && !/["'`\w]/.test(text);
    const isColoured = ['keyword', 'class', 'string', 'comment'].includes(kind) && !isSign;
    return { text, kind: isColoured ? kind : undefined };
  });
}

export function highlight(line: string): (TemplateResult | string)[] {
  return tokensOf(line).map(({ text, kind }) =>
    kind ? html`<span class=${kind}>${text}</span>` : text,
  );
}
