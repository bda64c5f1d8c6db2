// How each language spells the few lines of a listing that state the problem.

import type { Cost, Language, Returns, Square } from '../api.d.ts';
import { message, say } from '../base/messages.ts';

export interface Dialect {
  name: string;
  extension: string;
  /** What comes before min, max and abs. */
  maths: string;
  and: string;
  yes: string;
  /** The brackets of a pair in a list. */
  pair: string;
  jumps(list: string): string;
  blocked(list: string): string;
  isFree: string;
  costs(entries: Cost[]): string;
  leastCost(cost: number): string;
  returns(test: string): string;
  ends(start: string, target: string): string;
  legs(long: number, short: number): string;
  /** Gives x and y new values. */
  offset(x: string, y: string): string;
  /** A statement that prints the listing's answer for these arguments. */
  prints: Record<Returns, (target: string) => string>;
  /** The listing as a whole program, which runs that statement. */
  program(listing: string, main: string): string;
}

const listed = (entries: Cost[], spell: (...entry: Cost) => string): string =>
  entries.map((entry) => spell(...entry)).join(', ');

const statement = (test: string): string => `return ${test};`;

/** It is prose, so its words are messages. */
function pseudocode(locale?: string): Dialect {
  const word = (key: string, value = ''): string => say(message(key, { value }), { locale });
  return {
    name: word('pseudocode'),
    extension: 'txt',
    maths: '',
    and: ` ${word('pseudocode-and')} `,
    yes: word('pseudocode-true'),
    pair: '()',
    jumps: (list) => `JUMPS ← ${list}`,
    blocked: (list) => `BLOCKED ← ${list}`,
    isFree: word('pseudocode-is-free'),
    costs: (entries) => `COSTS ← {${listed(entries, (x, y, cost) => `(${x}, ${y}): ${cost}`)}}`,
    leastCost: (cost) => `LEAST_COST ← ${cost}`,
    returns: (test) => word('pseudocode-return', test),
    ends: (start, target) => `start, target ← (${start}), (${target})`,
    legs: (long, short) => `long, short ← ${long}, ${short}`,
    offset: (x, y) => `x, y ← ${x}, ${y}`,
    prints: {
      moves: (target) => word('pseudocode-print', `minKnightMoves(${target})`),
      route: (target) => word('pseudocode-print', `knightRoute(${target})`),
    },
    program: (listing, main) => `${listing}\n\n${main}`,
  };
}

const PROGRAMMING: Record<Exclude<Language, 'pseudocode'>, Dialect> = {
  python: {
    name: 'Python',
    extension: 'py',
    maths: '',
    and: ' and ',
    yes: 'True',
    pair: '()',
    jumps: (list) => `JUMPS = [${list}]`,
    blocked: (list) => `BLOCKED = {${list}}`,
    isFree: '(x, y) not in BLOCKED',
    costs: (entries) => `COSTS = {${listed(entries, (x, y, cost) => `(${x}, ${y}): ${cost}`)}}`,
    leastCost: (cost) => `LEAST_COST = ${cost}`,
    returns: (test) => `return ${test}`,
    ends: (start, target) => `start, target = (${start}), (${target})`,
    legs: (long, short) => `long_leg, short_leg = ${long}, ${short}`,
    offset: (x, y) => `x, y = ${x}, ${y}`,
    prints: {
      moves: (target) => `print(Solution().minKnightMoves(${target}))`,
      route: (target) => `print(Solution().knightRoute(${target}))`,
    },
    program: (listing, main) => `${listing}\n\n\n${main}`,
  },
  java: {
    name: 'Java',
    extension: 'java',
    maths: 'Math.',
    and: ' && ',
    yes: 'true',
    pair: '{}',
    jumps: (list) => `static final int[][] JUMPS = {${list}};`,
    blocked: (list) => `static final int[][] BLOCKED = {${list}};`,
    isFree: 'Arrays.stream(BLOCKED).noneMatch(b -> b[0] == x && b[1] == y)',
    costs: (entries) =>
      `static final int[][] COSTS = {${listed(entries, (x, y, cost) => `{${x}, ${y}, ${cost}}`)}};`,
    leastCost: (cost) => `static final int LEAST_COST = ${cost};`,
    returns: statement,
    ends: (start, target) => `Square start = new Square(${start}), target = new Square(${target});`,
    legs: (long, short) => `int longLeg = ${long}, shortLeg = ${short};`,
    offset: (x, y) => `x = ${x}; y = ${y};`,
    prints: {
      moves: (target) => `System.out.println(new Solution().minKnightMoves(${target}));`,
      route: (target) => `System.out.println(new Solution().knightRoute(${target}));`,
    },
    program: (listing, main) =>
      `${listing.slice(0, -1)}\n    public static void main(String[] args) {\n        ${main}\n    }\n}`,
  },
  cpp: {
    name: 'C++',
    extension: 'cpp',
    maths: '',
    and: ' && ',
    yes: 'true',
    pair: '{}',
    jumps: (list) => `const vector<Square> JUMPS = {${list}};`,
    blocked: (list) => `const vector<Square> BLOCKED = {${list}};`,
    isFree: '!count(BLOCKED.begin(), BLOCKED.end(), Square{x, y})',
    costs: (entries) =>
      `const map<Square, int> COSTS = {${listed(entries, (x, y, cost) => `{{${x}, ${y}}, ${cost}}`)}};`,
    leastCost: (cost) => `const int LEAST_COST = ${cost};`,
    returns: statement,
    ends: (start, target) => `Square start{${start}}, target{${target}};`,
    legs: (long, short) => `int longLeg = ${long}, shortLeg = ${short};`,
    offset: (x, y) => `x = ${x}; y = ${y};`,
    prints: {
      moves: (target) => `cout << Solution().minKnightMoves(${target}) << endl;`,
      route: (target) =>
        `for (auto [x, y] : Solution().knightRoute(${target})) cout << x << ", " << y << endl;`,
    },
    program: (listing, main) => `#include <iostream>\n${listing}\n\nint main() {\n    ${main}\n}`,
  },
  javascript: {
    name: 'JavaScript',
    extension: 'js',
    maths: 'Math.',
    and: ' && ',
    yes: 'true',
    pair: '[]',
    jumps: (list) => `const JUMPS = [${list}];`,
    blocked: (list) => `const BLOCKED = new Set([${list}].map(String));`,
    isFree: '!BLOCKED.has(key([x, y]))',
    costs: (entries) =>
      `const COSTS = {${listed(entries, (x, y, cost) => `'${x},${y}': ${cost}`)}};`,
    leastCost: (cost) => `const LEAST_COST = ${cost};`,
    returns: statement,
    ends: (start, target) => `const start = [${start}];\nconst target = [${target}];`,
    legs: (long, short) => `const [longLeg, shortLeg] = [${long}, ${short}];`,
    offset: (x, y) => `[x, y] = [${x}, ${y}];`,
    prints: {
      moves: (target) => `console.log(minKnightMoves(${target}));`,
      route: (target) => `console.log(JSON.stringify(knightRoute(${target})));`,
    },
    program: (listing, main) => `${listing}\n\n${main}`,
  },
  rust: {
    name: 'Rust',
    extension: 'rs',
    maths: 'i32::',
    and: ' && ',
    yes: 'true',
    pair: '()',
    jumps: (list) => `const JUMPS: &[Square] = &[${list}];`,
    blocked: (list) => `const BLOCKED: &[Square] = &[${list}];`,
    isFree: '!BLOCKED.contains(&(x, y))',
    costs: (entries) =>
      `const COSTS: &[(Square, i32)] = &[${listed(entries, (x, y, cost) => `((${x}, ${y}), ${cost})`)}];`,
    leastCost: (cost) => `const LEAST_COST: i32 = ${cost};`,
    returns: (test) => test,
    ends: (start, target) => `let (start, target) = ((${start}), (${target}));`,
    legs: (long, short) => `let (long_leg, short_leg) = (${long}, ${short});`,
    offset: (x, y) => `let (x, y) = (${x}, ${y});`,
    prints: {
      moves: (target) => `println!("{}", min_knight_moves(${target}));`,
      route: (target) => `println!("{:?}", knight_route(${target}));`,
    },
    program: (listing, main) => `${listing}\n\nfn main() {\n    ${main}\n}`,
  },
};

export const LANGUAGES = ['pseudocode', ...Object.keys(PROGRAMMING)] as [Language, ...Language[]];

export function dialectOf(language: Language, locale?: string): Dialect {
  return language === 'pseudocode' ? pseudocode(locale) : PROGRAMMING[language];
}

export function pairs({ pair }: Dialect, squares: Square[]): string {
  return squares.map(([x, y]) => `${pair[0]}${x}, ${y}${pair[1]}`).join(', ');
}
