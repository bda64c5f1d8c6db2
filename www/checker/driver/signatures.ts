// Finds the functions of a program that cannot be run here, by their first lines.

import type { Language } from '../editor/language.ts';
import { accepts, misnamed } from '../judge/fit.ts';
import type { Fit } from '../judge/subject.ts';
import type { Entry } from '../sandbox/protocol.ts';
import type { Task } from '../tasks/tasks.ts';
import { slotsOf, type Way } from '../tasks/ways.ts';

export interface Signature extends Entry {
  /** The class or module that it is in. */
  owner: string | null;
  /** What comes before its name, such as `static int`. */
  modifiers: string;
  /** Each parameter as it is written, with its type. */
  declarations: string[];
  body: string;
}

export type DriverFit = Fit & { entry: Signature };

const REMARKS =
  /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/\*[\s\S]*?\*\/|\/\/.*|^[ \t]*#.*| # .*/gm;
const FUNCTION = /\b(\w+) *\(((?:[^(){};]|\([^(){};]*\))*)\)(?:[^(){};]|\([\w, ]*\)){0,80}\{/g;
const KEYWORDS = /^(if|for|foreach|while|switch|catch|when|match|main|initialize)$/;
/** Enough for any solution, however much was pasted. */
const LONGEST = 50_000;

function signature(
  name: string,
  list: string,
  isNameFirst: boolean,
): Omit<Signature, 'owner' | 'modifiers' | 'body'> {
  // A comma inside brackets belongs to a type or to a default value.
  const written = list.match(/(?:<(?:[^<>]|<[^<>]*>)*>|\[[^\]]*\]|\([^)]*\)|[^,])+/g) ?? [];
  const declarations = written.map((text) => text.replace(/=.*/s, '').trim());
  const parameters = declarations.map((text) => {
    const words = text.replace(/:(?!:)(?<!::).*|\[\w*\]/gs, '').match(/\w+/g) ?? [];
    return words.at(isNameFirst ? 0 : -1) ?? '';
  });
  const required = written.filter((text) => !text.includes('=')).length;
  return { name, parameters, required, declarations };
}

/** The index of the brace that closes the first one from here. */
function closing(code: string, from: number): number {
  let depth = 0;
  for (let at = from; at < code.length; at++) {
    if (code[at] === '{') depth++;
    if (code[at] === '}' && --depth === 0) return at;
  }
  return code.length;
}

function inBraces(code: string, language: Language): Signature[] {
  const classes = [...code.matchAll(/\b(?:class|struct) +(\w+)[^{};()]*\{/g)].map(
    ({ 1: name = '', index }) => ({ name, start: index, end: closing(code, index) }),
  );
  return [...code.matchAll(FUNCTION)].flatMap(({ 0: head, 1: name = '', 2: list = '', index }) => {
    const [owner, inner] = classes.filter(({ start, end }) => start < index && index < end);
    const modifiers = /[^{};]*$/.exec(code.slice(Math.max(0, index - 80), index))?.[0] ?? '';
    if (inner || name === owner?.name || /\b(bool(ean)?|new|record)\s+$/.test(modifiers)) return [];
    const body = code.slice(index + head.length, closing(code, index));
    return {
      ...signature(name, list, language === 'go'),
      owner: owner?.name ?? /(\w+)::$/.exec(modifiers)?.[1] ?? null,
      modifiers,
      body,
    };
  });
}

function inRuby(code: string): Signature[] {
  const heads = [...code.matchAll(/^([ \t]*)def (self\.)?(\w+[?!]?)[ (]*([^)\n]*)/gm)];
  return heads.map(({ 0: head, 1: indent = '', 2: self, 3: name = '', 4: list = '', index }) => {
    const owners = [...code.slice(0, index).matchAll(/^[ \t]*(?:class|module) (\w+)/gm)];
    const [body = ''] = code.slice(index + head.length).split(new RegExp(`^${indent}end\\b`, 'm'));
    const owner = (indent && owners.at(-1)?.[1]) || null;
    return { ...signature(name, list, true), owner, modifiers: self ? 'static' : '', body };
  });
}

/** The likeliest first: those that no other calls, and later before earlier. */
function signaturesIn(text: string, language: Language): Signature[] {
  const code = text.slice(0, LONGEST).replace(REMARKS, ' ');
  const found = language === 'ruby' ? inRuby(code) : inBraces(code, language);
  const all = found.filter(
    ({ name, parameters }) => !KEYWORDS.test(name) && !name.endsWith('?') && parameters.length > 1,
  );
  const isHelper = (one: Signature): boolean =>
    all.some((other) => other.name !== one.name && other.body.includes(`${one.name}(`));
  const rank = (one: Signature): number =>
    2 * Number(isHelper(one)) + Number(!/knight|move|step/i.test(one.name));
  return all.toReversed().sort((a, b) => rank(a) - rank(b));
}

/** Whether a parameter's type, if it has one, can take this argument. */
function takes(declaration: string, form: Way['form']): boolean {
  if (/^\$?\w+$/.test(declaration)) return true;
  if (/\b(string|str|char)\b/i.test(declaration)) return form === 'name';
  const isNumber =
    /\b(int|long|short|integer|size_t|[iu](32|64|size))\b/i.test(declaration) &&
    !/[<[(*]/.test(declaration);
  return isNumber ? form === 'numbers' || form === 'index' : form === 'pair';
}

/** Where neither types nor names tell, a parameter is most often a square as a pair. */
const isPairs = ({ way }: Fit): number => Number(way.form === 'pair');

/** Every way in which a driver could call this program, the likeliest first. */
export function driverFits(code: string, language: Language, tasks: Task[]): DriverFit[] {
  return signaturesIn(code, language).flatMap((entry) => {
    const suits = (way: Way): boolean =>
      accepts(entry, way) &&
      slotsOf(way).every((part, index) =>
        takes(
          entry.declarations[index] ?? '',
          part === 'from' || part === 'to' ? way.form : 'numbers',
        ),
      );
    return tasks
      .flatMap((task) => task.ways.filter(suits).map((way) => ({ task, way, entry })))
      .sort((a, b) => misnamed(a) - misnamed(b) || isPairs(b) - isPairs(a));
  });
}
