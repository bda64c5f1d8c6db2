// Finds where a program calls one of its functions, and the set-up that comes before.

import { GRID, openSlot, type Slot, slotOf } from './arguments.ts';
import type { Definition } from './definitions.ts';
import {
  assignment,
  chainStart,
  itemsAt,
  partner,
  type Source,
  type Span,
  withoutStrings,
  word,
} from './source.ts';

/** Where the program is stopped, to be asked our cases. */
export interface Site extends Span {
  /** The function that it is in, unless it is at the top level. */
  main?: Definition;
}

export interface OwnCall {
  site: Site;
  /** As it is written, on one line. There is none if the program stops to read input first. */
  text?: string;
}

export const INPUT =
  /\b(input|prompt|scanf|getline|readFileSync|createInterface|read_?[Ll]ine)\s*\(|\b(gets|stdin|ARGV)\b|\barg[sv]\[\d|\bcin\s*>>|\bnext(Int|Line|Long)\(|(?<=\b(sc|in|scan\w*)\.)next\(/;

const holds = ({ start, end }: Span, at: number): boolean => start <= at && at < end;
const isCompiled = ({ language }: Source): boolean => language === 'cpp' || language === 'java';

export function ownCallOf(
  source: Source,
  callee: Definition,
  all: Definition[],
): OwnCall | undefined {
  const { text, masked, language } = source;
  // Ruby needs no brackets.
  const opening = language === 'ruby' ? '(?:\\(| +(?=[["\\d]))' : ' *\\(';
  for (const { 0: head, index } of masked.matchAll(word(callee.name, opening, 'g'))) {
    const main = all.findLast((one) => holds(one, index));
    const isMain =
      main?.name === 'main' ||
      (!isCompiled(source) && main?.path === main?.name && !main?.parameters.length);
    if (!isMain || main === callee) continue;

    const read = INPUT.exec(masked.slice(main?.start, index));
    // The workers leave out top-level statements that read input, and go on.
    if (read && (main || language === 'ruby')) {
      const at = (main?.start ?? 0) + read.index;
      return { site: { start: chainStart(masked, at), end: at + read[0].length, main } };
    }
    const [start, open] = [chainStart(masked, index), index + head.length];
    const isBracketed = head.endsWith('(');
    const end = isBracketed
      ? partner(masked, open - 1) + 1
      : open + masked.slice(open).search(/ *$/m);
    const list = itemsAt(`(${masked.slice(open, end - Number(isBracketed))})`, 0);
    const items = list.map((item) => text.slice(open + item.start - 1, open + item.end - 1));
    const call = `${text.slice(start, index)}${callee.name}(${items.join(', ')})`;
    return { site: { start, end, main }, text: call.replace(/\s*\n\s*/g, ' ') };
  }
  return undefined;
}

/** A global of a C++ or Java program that `main` reads from the input, for other functions to use. */
export function globalFromInput(
  source: Source,
  { main }: Site,
  all: Definition[],
): string | undefined {
  if (!main || !isCompiled(source)) return undefined;
  const { masked } = source;
  const reads = masked
    .slice(main.start, main.end)
    .split(';')
    .filter((one) => INPUT.test(one));
  return reads
    .join()
    .match(/(?<=(>>|&) *)\w+|\w+(?= *=[^=])/g)
    ?.find((name) => {
      const users = [...masked.matchAll(word(name, '', 'g'))].map(({ index }) =>
        all.find((one) => holds(one, index)),
      );
      const isShared = (one?: Definition): boolean =>
        !!one && one !== main && !one.parameters.some((own) => own.name === name);
      return users.includes(undefined) && users.some(isShared);
    });
}

/** The size that a variable's value is made with, as in `new Board(10)`. */
function sizeIn(source: Source, value: string, at: number): number | undefined {
  const [, size = ''] = /^[\w. ]*\((\w+)\)$/.exec(value) ?? [];
  return (
    Number(/^\d/.test(size) || !size ? size : assignment(source, size, at)?.value) || undefined
  );
}

/** A call with the arguments that could be a case cut out. */
export interface Template {
  slots: (Slot & Span)[];
  text: string;
  /** It has arguments beside the slots. */
  keepsArguments: boolean;
  hasGrid: boolean;
  /** It is made on an object or a graph that was built for a size other than 8. */
  isOtherBoard: boolean;
}

/** An object that is made with a square or an unusual size is made in the call, to be given ours. */
function withReceiverInlined(source: Source, call: string, at: number): string {
  const [name = ''] = /^[\w$]+(?=\.)/.exec(call) ?? [];
  const made = name && !isCompiled(source) && assignment(source, name, at);
  if (!made || word(name).test(source.masked.slice(made.end, at))) return call;
  const hasSquare = /^[\w. ]+\([[(]\d+, *\d+[\])]/.test(made.value);
  return hasSquare || (sizeIn(source, made.value, at) ?? 8) !== 8
    ? made.value + call.slice(name.length)
    : call;
}

export function templateOf(source: Source, callee: Definition, call: string, at: number): Template {
  const text = withReceiverInlined(source, call, at);
  const masked = withoutStrings(text);
  const template: Template = {
    text,
    slots: [],
    keepsArguments: false,
    hasGrid: false,
    isOtherBoard: false,
  };
  const keep = (name: string, value = ''): void => {
    template.hasGrid ||=
      GRID.test(name) || /^[[{]\s*(([[{][\s\w,'"#.]{9,}[\]}]|"[^"]{3,}"),\s*){2}/.test(value);
    template.isOtherBoard ||= (sizeIn(source, value, at) ?? 8) !== 8;
  };
  const [receiver = ''] = /^[\w$]+(?=\.)/.exec(text) ?? [];
  if (receiver) keep('', assignment(source, receiver, at)?.value);

  for (
    let open = masked.indexOf('(');
    open >= 0;
    open = masked.indexOf('(', partner(masked, open))
  ) {
    const isLast = partner(masked, open) === masked.length - 1;
    // The members of a lone object, as in `moves({ from: a, to: b })`, are named arguments.
    const isNamed =
      isLast && /^\(\{ *\w+:/.test(masked.slice(open)) && itemsAt(masked, open).length === 1;
    for (const [index, { start, end }] of itemsAt(masked, open + Number(isNamed)).entries()) {
      const [, keyword = '', label, written = ''] =
        /^((\w+) *[=:](?![=:>]) *)?(.*)$/.exec(text.slice(start, end)) ?? [];
      const declared = isLast ? callee.parameters[index] : undefined;
      const name = label ?? declared?.name ?? '';
      const openOne = openSlot({ name, type: (!label && declared?.type) || '' }, source.language);
      const [, root = '', rest] =
        /^(?!(?:null|nil|none|true|false)$)([a-z_]\w*)((?:\.\w+|\[\w+\])*)$/i.exec(written) ?? [];
      const value = root ? assignment(source, root, at)?.value : written;
      // A loop's variable, or what was read from the input, could be anything.
      const isOpen = value === undefined || rest?.includes('[') || INPUT.test(value);
      const slot = isOpen ? openOne : rest ? null : slotOf(value, openOne, source.language, !!root);
      // `new Board(8).moves(…)` is for the chessboard.
      if (!isLast && (!slot || `${slot.numbers}` === '8')) continue;
      if (slot) template.slots.push({ ...slot, start: start + keyword.length, end });
      else keep(name, value);
      template.keepsArguments ||= !slot;
    }
  }
  return template;
}

/**
 * The statements before a site that make or prepare what the line uses, or all of them in `main`.
 * A statement is a line and those that are indented under it.
 */
export function setUpOf(
  source: Source,
  { start, main }: Site,
  line: string,
  all: Definition[],
): string {
  const { text, masked } = source;
  const variables = (line.match(/[\w$@]+/g) ?? []).filter((name) =>
    assignment(source, name, start),
  );
  const statement = /^([ \t]*)\S.*(?:\n+\1(?:[ \t]+\S|[)\]}]|(?:end|else|elif|elsif)\b).*)*/gm;
  const kept: string[] = [];
  statement.lastIndex = main ? masked.indexOf('\n', main.start) : 0;
  for (
    let found = statement.exec(masked);
    found && found.index < start;
    found = statement.exec(masked)
  ) {
    const [{ 0: words, 1: indent = '', index }, end] = [found, statement.lastIndex];
    if (end > start) {
      statement.lastIndex = index + (words.split('\n')[0] ?? '').length;
      continue;
    }
    const isDefinition = all.some((one) => holds({ start: index, end }, one.start));
    const isNeeded = main || variables.some((name) => word(name).test(words));
    if (isNeeded && !isDefinition && !INPUT.test(words)) {
      kept.push(text.slice(index, end).replace(new RegExp(`^${indent}`, 'gm'), ''));
    }
  }
  return kept.join('\n');
}
