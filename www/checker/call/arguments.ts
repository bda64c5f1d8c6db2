// Puts a case's placeholders where a call has its squares.

import type { Language } from '../language.ts';
import type { Parameter } from './definitions.ts';

type Form = 'number' | 'pair' | 'name';

/** An argument that a case may take the place of. */
export interface Slot {
  /** The parameter's name, which is all there is to go by where its form is open. */
  name: string;
  forms: Form[];
  /** The author's own numbers, if they are written out. */
  numbers?: number[];
  pair(x: string, y: string): string;
  /** What follows a square's name to write it as the author does, such as `.upper()`. */
  suffix?: string;
}

/** One way to give a case to some slots. */
export interface Filling {
  texts: string[];
  /** What the author's own numbers show the squares to count from. */
  origin?: number;
  /** The author's own squares are on no chessboard, and the size is no argument. */
  isOtherBoard: boolean;
  /** How many parameters are named as if they were something else. */
  clashes: number;
}

type Part = [form: Form, role: 'square' | 'size', ...placeholders: string[]];

const numbers = (role: Part[1], names: string): Part[] =>
  names.split(' ').map((name) => ['number', role, name]);
const PAIRS: Part[] = [
  ['pair', 'square', 'sx', 'sy'],
  ['pair', 'square', 'x', 'y'],
];
const [FOUR, SIDE, SIDES] = [
  numbers('square', 'sx sy x y'),
  numbers('size', 'n'),
  numbers('size', 'width height'),
];

/** The orders in which functions take a case, the most usual first. */
const ORDERS: Part[][] = [
  PAIRS,
  numbers('square', 'x y'),
  [
    ['name', 'square', 'startName'],
    ['name', 'square', 'targetName'],
  ],
  numbers('square', 'startIndex targetIndex'),
  FOUR,
  ...[PAIRS, FOUR].flatMap((ends) => [
    [...ends, ...SIDE],
    [...SIDE, ...ends],
    [...SIDES, ...ends],
    [...ends, ...SIDES],
  ]),
];

const SQUARE =
  /^(\[|p\d|start|src|source|from|origin|begin|initial|current|end|dest|dst|target|to|finish|goal|knight|pos)(?!.*(x|y|row|col)$)/i;
const SIZE = /^(n|m|size|board_?size|width|height|rows|cols)$/i;
const COORDINATE = /^(d|t|s|target_?)?[xy]\d?$/i;
export const GRID = /grid|matrix|maze|^mat$|wall|obstacle|block|forbid|bishop/i;
const CONTAINER = /graph|adj|board$|visited|seen|memo|moves|^vis$/i;

function clashes([form, role, placeholder = '']: Part, { name }: Slot): boolean {
  if (role === 'size') return SQUARE.test(name) || COORDINATE.test(name);
  const isWhole = form !== 'number' || placeholder.endsWith('Index');
  return SIZE.test(name) || (isWhole ? COORDINATE : SQUARE).test(name);
}

function filled(order: Part[], slots: Slot[]): Filling | null {
  const pairs = slots.map((slot, index): [Part, Slot] => [order[index] as Part, slot]);
  if (order.length !== slots.length || pairs.some(([[form], slot]) => !slot.forms.includes(form)))
    return null;
  const own = (role: Part[1]): number[] =>
    pairs.flatMap(([part, slot]) => (part[1] === role && slot.numbers) || []);
  const [coordinates, sizes] = [own('square'), own('size')];
  const limit = sizes.length ? Math.max(...sizes) : order[0]?.[2] === 'startIndex' ? 63 : 8;
  const isOutside = coordinates.some((value) => value < 0 || value > limit);
  if ((isOutside && limit !== 8) || sizes.includes(0)) return null;
  return {
    texts: pairs.map(([[form, , x = '', y = ''], slot]) =>
      form === 'pair' ? slot.pair(x, y) : x + (slot.suffix ?? ''),
    ),
    // With no size beside it, an 8 may be a test of a square that is off the board.
    origin: coordinates.includes(0)
      ? 0
      : sizes.length && coordinates.includes(limit)
        ? 1
        : undefined,
    isOtherBoard: isOutside && order[0]?.[2] !== 'x',
    clashes: pairs.filter((pair) => clashes(...pair)).length,
  };
}

export const fillingsOf = (slots: Slot[]): Filling[] =>
  ORDERS.flatMap((order) => filled(order, slots) ?? []);

function formsOf(type: string): Form[] {
  if (!type || /^(any|unknown)$/i.test(type)) return ['pair', 'number', 'name'];
  if (/\b(string|str|char)\b/i.test(type)) return ['name'];
  const isNumber = /\b(int|long|ll|short|integer|number|size_t|[iu](32|64|size))\b/i.test(type);
  return isNumber && !/[<[(*]/.test(type) ? ['number'] : ['pair'];
}

function pairIn(language: Language, type: string): Slot['pair'] {
  if (language === 'cpp') return (x, y) => `{${x}, ${y}}`;
  if (language !== 'java') return (x, y) => `[${x}, ${y}]`;
  if (type.endsWith(']')) return (x, y) => `new ${type.replace(/\s/g, '')} {${x}, ${y}}`;
  return (x, y) =>
    /List\b/.test(type) ? `new ArrayList<>(List.of(${x}, ${y}))` : `new ${type}(${x}, ${y})`;
}

/** The slot of a parameter whose argument is not known. A graph or a grid has none. */
export function openSlot(
  { name, type }: Omit<Parameter, 'isOptional'>,
  language: Language,
): Slot | null {
  // Python's hints are not checked, and a judge's template often has wrong ones.
  const forms = formsOf(language === 'python' ? '' : type);
  const isContainer = GRID.test(name) || CONTAINER.test(name) || /\]\s*\[|<.*<|\*\*/.test(type);
  return isContainer ? null : { name, forms, pair: pairIn(language, type) };
}

const TWO_NUMBERS = /^([^\d-]*)(?<!\w)(-?\d+)\b([^\d-]*,[^\d-]*)(?<!\w)(-?\d+)\b(\D*)$/;
const TWO_NAMES = /^([[({] *)[a-z][\w.[\]]*(, *)[a-z][\w.[\]]*( *[\])}])$/i;
const UPPER_CASE: Partial<Record<Language, string>> = { python: '.upper()', ruby: '.upcase' };
const INTERPOLATION: Partial<Record<Language, string>> = {
  python: 'f"{',
  ruby: '"#{',
  javascript: '`${',
  typescript: '`${',
};

/**
 * The slot of an argument that is written as `value`, or none if it is to be kept. `open` is its
 * parameter's slot, and `isVariable` says that the value was given to a variable first.
 */
export function slotOf(
  value: string,
  open: Slot | null,
  language: Language,
  isVariable: boolean,
): Slot | null {
  if (!open) return null;
  if (/^-?\d+$/.test(value)) return { ...open, forms: ['number'], numbers: [Number(value)] };
  if (/^(['"])[a-h][1-8]\1$/.test(value)) return { ...open, forms: ['name'] };
  if (/^(['"])[A-H][1-8]\1$/.test(value) && language !== 'cpp')
    return { ...open, forms: ['name'], suffix: UPPER_CASE[language] ?? '.toUpperCase()' };
  const [, left, middle, right] = TWO_NAMES.exec(value) ?? [];
  if (left) return { ...open, forms: ['pair'], pair: (x, y) => left + x + middle + y + right };
  const [, before, first, between, second, after] = TWO_NUMBERS.exec(value) ?? [];
  if (before === undefined) return null;
  const slot: Slot = { ...open, forms: ['pair'], numbers: [Number(first), Number(second)] };
  // A variable's value leaves its type unsaid, as `{1, 1}` does.
  if (isVariable && (language === 'cpp' || before.startsWith('{')) && !INTERPOLATION[language])
    return slot;
  if (!/^['"`]/.test(before)) return { ...slot, pair: (x, y) => before + x + between + y + after };
  const [, quote, sign] = /^(f?["`])(.*)/.exec(INTERPOLATION[language] ?? '') ?? [];
  const inString = (x: string, y: string): string =>
    `${quote}${before.slice(1)}${sign}${x}}${between}${sign}${y}}${after?.slice(0, -1)}${quote?.at(-1)}`;
  return quote ? { ...slot, pair: inString } : null;
}
