// A message as a paragraph of a poster.

import { type Message, pieces } from '../../base/messages.ts';
import type { Prose, Typesetter } from '../../draw/poster/type.ts';
import type { View } from '../view.ts';

/** What every part of a poster is given. */
export interface PosterView extends View {
  type: Typesetter;
}

/** A word with its space, or a character of a script that is written without spaces. */
const BREAKS = /[\u3400-\u9fff][\u3000-\u303f\uff00-\uff20]*|[^\s\u3400-\u9fff]+\s*|\s+/g;

export function proseOf({ words }: View, text: Message): Prose {
  const broken = pieces(text, { locale: words.locale }).flatMap((piece, index) =>
    index % 2 ? piece : (piece.match(BREAKS) ?? []),
  );
  // Punctuation stays with the square that it follows.
  return broken
    .join('\n')
    .replace(/\n(?=[\s,.:;?，。：；])/g, '')
    .split('\n')
    .filter(Boolean);
}
