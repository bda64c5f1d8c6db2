// What the build has packed into the script. None of it is unpacked until some of it is needed.

import { packed, starts } from 'inline:packed';
import { decompress } from 'fzstd';
import { locales } from './locales.ts';
import { weave } from './strands.ts';

export interface Texts {
  /** The element's catalogue. */
  english: string;
  /** The files of listings/, by algorithm and then by extension. */
  listings: Record<string, Record<string, string>>;
}

let contents: (Texts & { module: BufferSource }) | undefined;

locales.english ??= () => unpacked().english;

export function unpacked(): NonNullable<typeof contents> {
  if (contents) return contents;
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const [all, end] = [decompress(bytes), starts.at(-1)];
  const texts: Texts = JSON.parse(new TextDecoder().decode(all.subarray(end)));
  contents = { ...texts, module: weave(all.subarray(0, end), starts) };
  return contents;
}
