// Reads a count or a route out of what a function returned or printed, and checks the route.

import { contains, type Square, same } from '../../base/geometry.ts';
import type { Returned } from '../sandbox/protocol.ts';
import { areaOf, type Case, distancesFrom, isJump, isStart, minus } from './cases.ts';
import { numbered, type Way } from './ways.ts';

export interface Answer {
  /** The count that it states, else its route's. Infinity says that there is no route. */
  moves: number;
  route: Square[] | null;
  isPrinted: boolean;
}

/** The first thing wrong with a route. `move` is the index of the square that shows it. */
export interface Flaw {
  kind: 'backwards' | 'start' | 'illegal' | 'off' | 'wasted' | 'end';
  move: number;
}

const NO_ROUTE: Answer = { moves: Infinity, route: null, isPrinted: false };
const COUNT = /(-?\d+) *(?:(?:moves?|steps?|jumps?|hops?|movimientos?|pasos?)\b|步)/gi;
const LABELLED_COUNT =
  /\b(?:moves|steps|distance|movimientos|pasos)["']? *(?:[:=]|=>|is)[: ]*(-?\d+)\b(?! *,? *\d)/gi;
const PAIR = /(-?\d+) *, *(?:["':]?\w+["']? *(?:[:=]|=>) *)?(-?\d+)/g;
const SPACED_PAIR = /(-?\d+)(?:\s+|-)(-?\d+)/g;
const ALREADY_THERE = /already|same|ya est|已/i;

const numbersIn = (text: string): number[] => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
const count = (value: number): number => (value === -1 ? Infinity : value);

function squaresIn(text: string, way: Way): Square[] {
  const all = (pattern: RegExp): string[][] => [...text.matchAll(pattern)];
  if (way.form === 'name' && /\b[a-i]\d\b/i.test(text)) {
    return all(/\b([a-i])(\d)\b/gi).map(([, file = '', rank]) => [
      Number.parseInt(file, 36) - 10,
      Number(rank) - 1,
    ]);
  }
  if (way.form === 'index') {
    const numbers = numbersIn(text);
    const isList = numbers.length > 1 || text.startsWith('[');
    return isList ? numbers.map(numbered) : [];
  }
  const pairs = all(PAIR).length ? all(PAIR) : all(SPACED_PAIR);
  return pairs.map(([, x, y]) => minus([Number(x), Number(y)], [way.origin, way.origin]));
}

const isLegal = (route: Square[]): boolean =>
  route.every((square, move) => !move || isJump(route[move - 1] as Square, square));

export const joinsEnds = (route: Square[] | null | undefined, { from, to }: Case): boolean =>
  !!route && same(route[0], from) && same(route.at(-1), to);

/** Words around a route may name its ends again, and a log may come before it. */
function routeAmong(squares: Square[], { from, to }: Case): Square[] {
  const stretches = squares.flatMap((square, first) => {
    const last = same(square, from) ? squares.slice(first).findIndex((end) => same(end, to)) : -1;
    return last < 0 ? [] : [squares.slice(first, first + last + 1)];
  });
  const longest = stretches.reduce((a, b) => (b.length >= a.length ? b : a), []);
  return stretches.findLast(isLegal) ?? (longest.length > 2 ? longest : squares);
}

/** Several different counts are a commentary, and state nothing. */
function statedIn(text: string): number | undefined {
  const phrases = [...text.matchAll(COUNT), ...text.matchAll(LABELLED_COUNT)];
  const [stated, other] = new Set(phrases.map(([, number]) => count(Number(number))));
  return other === undefined ? stated : undefined;
}

function readText(text: string, way: Way, asked: Case): Omit<Answer, 'isPrinted'> | null {
  const stated = statedIn(text);
  const squares = squaresIn(text.replace(COUNT, ' ').replace(LABELLED_COUNT, ' '), way);
  const isBareList = /^[[(].*[\])]$/s.test(text) && !/[a-z]{3}/i.test(text);
  let route = isBareList ? squares : routeAmong(squares, asked);
  // A sentence such as "(0, 0) to (3, 3): 2" names the ends, and is no route.
  const isEnd = (square: Square): boolean => same(square, asked.from) || same(square, asked.to);
  const onlyNamesEnds = !isBareList && route.every(isEnd) && !isLegal(route);
  if (route[0] && !onlyNamesEnds) {
    // Some leave out the square that the knight already stands on.
    const lacksStart = !route.some((square) => same(square, asked.from));
    if (lacksStart && isJump(asked.from, route[0])) route = [asked.from, ...route];
    return { moves: stated ?? route.length - 1, route };
  }
  const last = stated ?? numbersIn(text.replace(PAIR, ' ').replace(/\b[a-h]\d\b/gi, ' ')).at(-1);
  if (last !== undefined) return { moves: count(last), route: null };
  const isThere = isStart(asked) && (text === '[]' || ALREADY_THERE.test(text));
  return isThere ? { moves: 0, route: null } : null;
}

/** What is returned comes first. Whatever holds no count and no route says that there is none. */
export function answerOf(reply: Returned, way: Way, asked: Case): Answer {
  if (reply.value !== null) return { ...NO_ROUTE, moves: count(reply.value) };
  const returned = readText(reply.text, way, asked);
  const printed = readText(reply.printed.trim(), way, asked);
  // Ruby returns whatever came last, such as the square that was printed last.
  const isLeftover =
    returned?.route && !joinsEnds(returned.route, asked) && joinsEnds(printed?.route, asked);
  if (returned && !isLeftover) return { ...returned, isPrinted: false };
  // A log of the squares searched is no claim that they are a route.
  const isLog =
    printed?.route &&
    statedIn(reply.printed) === undefined &&
    !printed.route.some((square) => same(square, asked.to)) &&
    !isLegal(printed.route);
  return printed && !isLog ? { ...printed, isPrinted: true } : NO_ROUTE;
}

export function flawOf(route: Square[], asked: Case, fewest: number): Flaw | null {
  const { board, from, to } = asked;
  if (!same(route[0], from)) {
    return { kind: same(route[0], to) && isLegal(route) ? 'backwards' : 'start', move: 0 };
  }
  for (const [move, square] of route.entries()) {
    if (move && !isJump(route[move - 1] as Square, square)) return { kind: 'illegal', move };
    if (board && !contains(areaOf(asked), square)) return { kind: 'off', move };
  }
  if (!same(route.at(-1), to)) return { kind: 'end', move: route.length - 1 };
  if (route.length - 1 === fewest) return null;
  const left = distancesFrom(to, asked, route);
  return { kind: 'wasted', move: left.findIndex((moves, move) => move + moves > fewest) };
}
