// The ways in which a program could be called, the likeliest first. Every language has this ranking.

import { type Message, message } from '../../base/messages.ts';
import type { Convention } from '../engine.ts';
import type { Language } from '../language.ts';
import { type Filling, fillingsOf, GRID, openSlot } from './arguments.ts';
import { type Definition, definitionsIn, USUAL_NAME } from './definitions.ts';
import { conventionOf, hasOrigin } from './line.ts';
import {
  globalFromInput,
  INPUT,
  type OwnCall,
  ownCallOf,
  type Site,
  setUpOf,
  templateOf,
} from './own-call.ts';
import { type Source, sourceOf, word } from './source.ts';

export interface Invocation {
  line: string;
  convention: Convention;
  /** What its squares may count from, the more usual first. The convention has the first. */
  origins: number[];
  callee?: Definition;
  /** With none, the line is run after the whole program, less its own tests. */
  site?: Site;
  /** It is surely how the code is meant to be called, even if the answers make no sense. */
  isCertain: boolean;
  /** Why a failure would say nothing against the code. */
  doubt?: Message;
}

/** What the learner has said about the call. */
export interface Choice {
  line?: string;
  origin?: number;
}

const TELLING_NAME = /knight|move|step|path|route|bfs|solve|solution/i;
const NO_SOLUTION = /^(main$|test|check|assert|expect|verify|__|constructor$|initialize$)/i;

export class Program {
  readonly source: Source;
  readonly definitions: Definition[];
  readonly #ownCalls: Map<Definition, OwnCall | undefined>;

  constructor(
    readonly code: string,
    readonly language: Language,
  ) {
    this.source = sourceOf(code, language);
    this.definitions = definitionsIn(this.source).slice(0, 200);
    this.#ownCalls = new Map(
      this.definitions.map((one) => [one, ownCallOf(this.source, one, this.definitions)]),
    );
  }

  invocations({ line, origin }: Choice = {}): Invocation[] {
    const all = this.#ranked().flatMap((callee) => this.#invocationsOf(callee));
    const chosen = line === undefined ? all : this.#edited(line, all);
    return chosen.map((one) =>
      origin !== undefined && hasOrigin(one.convention)
        ? { ...one, origins: [origin], convention: { ...one.convention, origin } }
        : one,
    );
  }

  /** Why no call works, where the text shows it. */
  get obstacle(): Message | undefined {
    const takesGrid = ({ parameters }: Definition): boolean =>
      parameters.some(({ name }) => GRID.test(name));
    if (this.definitions.some(takesGrid)) return message('code-takes-grid');
    return INPUT.test(this.source.masked) ? message('code-only-input') : undefined;
  }

  setUpOf({ site, line }: Invocation): string {
    return site ? setUpOf(this.source, site, line, this.definitions) : '';
  }

  /** The functions whose top-level calls are the author's own tests of this one. */
  testsOf({ callee, site }: Invocation): string[] {
    const reaching = new Set(callee && !site?.main ? [callee] : []);
    for (const known of reaching) {
      for (const other of this.definitions) if (this.#calls(other, known)) reaching.add(other);
    }
    return [...reaching].map(({ name }) => name);
  }

  #calls(caller: Definition, { name, start }: Definition): boolean {
    const body = this.source.masked.slice(caller.start, caller.end);
    return caller.name !== name && caller.start !== start && word(name, ' *\\(').test(body);
  }

  /** By the usual name, then no helper, called by the author, with a telling name, and later. */
  #ranked(): Definition[] {
    const all = this.definitions.filter(({ name }) => !NO_SOLUTION.test(name));
    const rank = (one: Definition): number => {
      const isHelper = all.some(
        (other) => other.parameters.length > 1 && other.path && this.#calls(other, one),
      );
      const flaws = [
        !USUAL_NAME.test(one.name),
        isHelper,
        !this.#ownCalls.get(one),
        !TELLING_NAME.test(one.name),
      ];
      return flaws.reduce((sum, flaw) => 2 * sum + Number(flaw), 0);
    };
    const ranks = new Map(all.map((one) => [one, rank(one)]));
    return all.toReversed().sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  }

  #invocationsOf(callee: Definition): Invocation[] {
    const { site, text } = this.#ownCalls.get(callee) ?? {};
    const own = site && text ? this.#fromOwnCall(callee, text, site) : [];
    const atSite =
      own.length || !site
        ? own
        : this.#fromSignature(callee, site, text?.replace(/\((?!.*\)\.).*/, ''));
    // A worker may find that the program never gets to its own call.
    const isEnough = atSite.length && !this.source.tree;
    return isEnough ? atSite : [...atSite, ...this.#fromSignature(callee)];
  }

  #fromOwnCall(callee: Definition, call: string, site: Site): Invocation[] {
    const template = templateOf(this.source, callee, call, site.start);
    // A last argument of 0 is a count of moves so far.
    const selections = [
      template.slots,
      ...(`${template.slots.at(-1)?.numbers}` === '0' ? [template.slots.slice(0, -1)] : []),
    ];
    // What was built for one size cannot be asked about others.
    if (template.keepsArguments)
      selections.unshift(
        template.slots.filter(
          ({ numbers, name }) => `${numbers}` !== '8' || !/^n$|size/i.test(name),
        ),
      );
    const [slots = []] = selections.filter((some) => fillingsOf(some).length);
    const isLiteral = slots.every(({ forms }) => forms.length === 1) && !template.keepsArguments;
    return byNames(fillingsOf(slots)).flatMap((filling, _, { length }) => {
      const line = slots.reduceRight(
        (text, { start, end }, index) =>
          text.slice(0, start) + filling.texts[index] + text.slice(end),
        template.text,
      );
      const isOtherBoard =
        filling.isOtherBoard ||
        (template.isOtherBoard && !!conventionOf(line)?.task.match(/board/));
      const doubt = template.hasGrid
        ? message('code-takes-grid')
        : isOtherBoard
          ? message('code-other-board')
          : undefined;
      const isCertain = isLiteral && length === 1 && TELLING_NAME.test(callee.name);
      return invocation(line, { callee, site, isCertain, doubt }, filling.origin);
    });
  }

  #fromSignature(callee: Definition, site?: Site, path = callee.path): Invocation[] {
    const { parameters } = callee;
    const required = parameters.filter(({ isOptional }) => !isOptional).length;
    const slots = parameters.map((parameter) => openSlot(parameter, this.language));
    const fillings = slots.flatMap((_, index) => {
      const some = slots.slice(0, index + 1);
      return path && some.length >= required && some.every((slot) => !!slot)
        ? fillingsOf(some)
        : [];
    });
    const name = site && globalFromInput(this.source, site, this.definitions);
    const doubt = name ? message('code-global-input', { name }) : undefined;
    return byNames(fillings).flatMap(({ texts }) =>
      invocation(`${path}(${texts.join(', ')})`, { callee, site, isCertain: false, doubt }),
    );
  }

  /** The learner's own line is run where the function that it names would have been called. */
  #edited(line: string, all: Invocation[]): Invocation[] {
    const callee = this.#ranked().find(({ name }) => word(name).test(line));
    const same = all.find((one) => one.line === line);
    const site = callee && this.#ownCalls.get(callee)?.site;
    const sites = site && this.source.tree ? [site, undefined] : [site];
    return sites.flatMap((site) =>
      invocation(
        line,
        { callee, site, isCertain: true, doubt: same?.doubt },
        same?.origins.length === 1 ? same.origins[0] : undefined,
      ),
    );
  }
}

const byNames = (fillings: Filling[]): Filling[] => fillings.sort((a, b) => a.clashes - b.clashes);

function invocation(
  line: string,
  rest: Omit<Invocation, 'line' | 'convention' | 'origins'>,
  origin?: number,
): Invocation[] {
  const convention = conventionOf(line);
  if (!convention) return [];
  const usual = convention.task === 'board' ? [1, 0] : [0, 1];
  const origins = !hasOrigin(convention) ? [0] : origin === undefined ? usual : [origin];
  const { name = '', parameters = [] } = rest.callee ?? {};
  const isUsual =
    convention.task === 'infinite' &&
    (USUAL_NAME.test(name)
      ? !/start|src|from/i.test(`${parameters[0]?.name}`)
      : /(knight|move|step)\w* x,y$/i.test(`${name} ${parameters.map((one) => one.name)}`));
  return [
    {
      ...rest,
      line,
      origins,
      convention: { ...convention, origin: origins[0] ?? 0 },
      isCertain: rest.isCertain || isUsual,
    },
  ];
}
