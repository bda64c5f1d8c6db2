// Long lists of squares as short text for a link. This is a stored format; see docs/links.md.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

type Rows = readonly (readonly number[])[];

/** A cost for each of a million squares takes less. */
const MOST_BYTES = 16_000_000;

/** Each number is stored as its difference from the one above, so that neighbours repeat. */
export function pack(rows: Rows): string {
  const differences = rows.map((row, at) =>
    row.map((number, column) => number - (rows[at - 1]?.[column] ?? 0)),
  );
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(differences))), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** Throws if the text is damaged. */
export function unpack(text: string): Rows {
  const bytes = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
  const json = strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) }));
  let above: number[] = [];
  return (JSON.parse(json) as Rows).map((row) => {
    above = row.map((difference, column) => difference + (above[column] ?? 0));
    return above;
  });
}
