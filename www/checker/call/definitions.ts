// Finds the functions of a program, and how each could be reached from outside it.

import { itemsAt, partner, type Source, type Span, type SyntaxNode, word } from './source.ts';

export interface Parameter {
  name: string;
  /** As it is declared in C++ or Java, without the name. Empty if none is declared. */
  type: string;
  isOptional: boolean;
}

/** Its span begins at its name, and ends with its body. */
export interface Definition extends Span {
  name: string;
  parameters: Parameter[];
  /** An expression for it, such as `new Board().moves`. An inner function has none. */
  path: string | null;
  /** The class that it is in. */
  owner?: string;
  /** What comes before its name, such as `static int`. */
  modifiers?: string;
}

/** What an anonymous `export default` is called. The worker gives it this name. */
const DEFAULT_EXPORT = 'defaultExport';
export const USUAL_NAME = /^min_?knight_?moves$/i;

function parametersIn(list: string, { language }: Source): Parameter[] {
  const isNameFirst = !['cpp', 'java', 'csharp', 'php'].includes(language);
  return itemsAt(`(${list})`, 0).flatMap(({ start, end }) => {
    const written = list.slice(start - 1, end - 1).replace(/\s+/g, ' ');
    const declared = written.replace(/ ?=.*/, '').replace('$', '');
    if (/^([*/]|\.\.\.|(&?(mut )?self|cls|void)$)/.test(declared)) return [];
    const untyped = declared.replace(/(?<!:):(?!:).*|(?<=\w)\[\w*\]/g, '');
    const words = untyped.replace(/^(_|mut) /, '').match(/\w+/g) ?? [];
    const name = /^[[{]/.test(declared) ? untyped : (words.at(isNameFirst ? 0 : -1) ?? '');
    const type = declared.replace(word(name), '').replace(/^[\s_$?:]+|\b(const|final)\b|&/g, '');
    return {
      name,
      type: type.trim(),
      isOptional: written.includes('=') || /\?(:|$)/.test(declared),
    };
  });
}

/** A constructor that needs an argument is nearly always asking for the size of the board. */
function sizeFor(parameters: Parameter[] = []): string {
  return parameters.flatMap(({ isOptional }) => (isOptional ? [] : '8')).join(', ');
}

function functionNodes({ tree }: Source): { node: SyntaxNode; list: SyntaxNode }[] {
  const found: { node: SyntaxNode; list: SyntaxNode }[] = [];
  tree?.iterate({
    enter({ name, node: list }) {
      if (name === 'ParamList' && list.parent) found.push({ node: list.parent, list });
    },
  });
  return found;
}

function ancestors({ parent }: SyntaxNode): SyntaxNode[] {
  return parent ? [parent, ...ancestors(parent)] : [];
}

interface Readers {
  textOf(node?: SyntaxNode | null): string;
  parametersOf(list?: SyntaxNode | null): Parameter[];
}

function readersOf(source: Source): Readers {
  const textOf = (node?: SyntaxNode | null): string =>
    source.masked.slice(node?.from, node?.to ?? 0);
  const parametersOf = (list?: SyntaxNode | null): Parameter[] =>
    parametersIn(textOf(list).replace(/^\((.*)\)$/s, '$1'), source);
  return { textOf, parametersOf };
}

function inPython(source: Source): Definition[] {
  const { textOf, parametersOf } = readersOf(source);
  const all = functionNodes(source);
  return all.flatMap(({ node, list }) => {
    const id = (node.parent?.name === 'AssignStatement' ? node.parent : node).getChild(
      'VariableName',
    );
    if (!id || id.from > list.from) return [];
    const [holder, ...outer] = ancestors(node).filter(({ name }) => name.endsWith('Definition'));
    const isMethod = holder?.name === 'ClassDefinition';
    // Methods are often pasted without their class, which the harness then supplies.
    const isBare = !holder && /^\(\s*self\b/.test(textOf(list));
    const owner = isMethod
      ? textOf(holder.getChild('VariableName'))
      : isBare
        ? 'Solution'
        : undefined;
    const init = all.find(
      (one) =>
        one.node.parent?.parent?.from === holder?.from && /^def __init__/.test(textOf(one.node)),
    );
    const receiver = owner ? `${owner}(${sizeFor(parametersOf(init?.list))}).` : '';
    const path = outer.length || (holder && !isMethod) ? null : receiver + textOf(id);
    return {
      name: textOf(id),
      parameters: parametersOf(list),
      path,
      owner,
      start: id.from,
      end: node.to,
    };
  });
}

function inJavaScript(source: Source): Definition[] {
  const { textOf, parametersOf } = readersOf(source);

  /** The name that a value is declared with, or is given to. */
  function idOf(node: SyntaxNode): SyntaxNode | null {
    let sign = node.prevSibling;
    if (sign?.name !== 'Equals' && sign?.name !== ':') {
      const isAnonymous = node.name === 'ArrowFunction';
      return isAnonymous
        ? null
        : (node.getChild('VariableDefinition') ?? node.getChild('PropertyDefinition'));
    }
    if (sign.prevSibling?.name === 'TypeAnnotation') sign = sign.prevSibling;
    return sign.prevSibling;
  }

  function pathOf(node: SyntaxNode, name: string): string | null {
    const holders = ancestors(node).filter((one) => HOLDER.test(one.name) && idOf(one));
    const [holder, outer] = holders;
    if (!holder) return name.replace(/(.+)\.prototype\b/, 'new $1()');
    const [owner, member] = [textOf(idOf(holder)), name.replace(/^this\./, '')];
    if (outer) return null;
    if (node.parent?.name === 'ClassBody' || node.parent?.name === 'PropertyDeclaration') {
      const isStatic = node.getChild('static') ?? node.parent.getChild('static');
      const maker = holder.lastChild
        ?.getChildren('MethodDeclaration')
        .find((one) => textOf(idOf(one)) === 'constructor');
      return isStatic
        ? `${owner}.${name}`
        : `new ${owner}(${sizeFor(parametersOf(maker?.getChild('ParamList')))}).${name}`;
    }
    if (holder.name === 'ObjectExpression') return `${owner}.${name}`;
    // A factory or a module returns it in an object, and an old-style class puts it on `this`.
    const isReturned = new RegExp(`\\breturn\\s*\\{[^;]*${word(name).source}`).test(textOf(holder));
    if (
      holder.name.startsWith('Class') ||
      !(isReturned || member !== name || node.name === 'Property')
    )
      return null;
    const call =
      holder.name === 'CallExpression'
        ? ''
        : `(${sizeFor(parametersOf(holder.getChild('ParamList')))})`;
    return `${member === name ? '' : 'new '}${owner}${call}.${member}`;
  }

  return functionNodes(source).flatMap(({ node, list }) => {
    const id = idOf(node);
    const written = id ? textOf(id) : node.prevSibling?.name === 'default' ? DEFAULT_EXPORT : '';
    if (!/^[\w$.]+$/.test(written) || /Signature|Type/.test(node.name)) return [];
    const name = written.replace(/.*\./, '');
    const start = id ? id.to - name.length : node.from;
    return {
      name,
      parameters: parametersOf(list),
      path: pathOf(node, written),
      start,
      end: node.to,
    };
  });
}

const HOLDER =
  /^((Class|Function)(Declaration|Expression)|ArrowFunction|MethodDeclaration|(Object|Call)Expression)$/;
const HEAD = /\b(\w+) *\(((?:[^(){};]|\([^(){};]*\))*)\)(?:[^(){};]|\([\w, ]*\)){0,80}\{/g;
const KEYWORDS = /^(if|for|foreach|while|switch|catch|when|match|try)$/;

function inBraces(source: Source): Definition[] {
  const { masked, language } = source;
  const classes = [...masked.matchAll(/\b(?:class|struct) +(\w+)[^{};()]*\{/g)].map(
    ({ 0: head, 1: name = '', index }) => ({
      name,
      start: index,
      end: partner(masked, index + head.length - 1),
    }),
  );
  const heads = [...masked.matchAll(HEAD)].filter(({ 1: name = '' }) => !KEYWORDS.test(name));
  return heads.map(({ 0: head, 1: name = '', 2: list = '', index }) => {
    const holders = classes.filter(({ start, end }) => start < index && index < end);
    const modifiers = /[^{};]*$/.exec(masked.slice(Math.max(0, index - 80), index))?.[0] ?? '';
    const owner = holders.at(-1)?.name ?? /(\w+)::$/.exec(modifiers)?.[1];
    const type = holders.map((one) => one.name).join('.') || owner || 'Solution';
    const receivers: Record<string, string> = {
      // Its members may be too large for the stack.
      cpp: owner ? `(new ${type}())->` : '',
      java: /\bstatic\b/.test(modifiers) ? `${type}.` : `new ${type}().`,
    };
    const isHidden = name === owner || /\b(bool(ean)?|new|record)\s+$/.test(modifiers);
    const path = isHidden ? null : (receivers[language] ?? '') + name;
    const end = partner(masked, index + head.length - 1);
    return {
      name,
      parameters: parametersIn(list, source),
      path,
      owner,
      modifiers,
      start: index,
      end,
    };
  });
}

/** Ruby, and others whose functions close with `end`. */
function inBlocks(source: Source): Definition[] {
  const { masked } = source;
  const heads = masked.matchAll(
    /^([ \t]*)(?:local )?(?:def|function) (self\.)?(?=(\w+[?!]?)[ (]*([^)\n]*))/gm,
  );
  const found = [...heads].map(
    ({ 0: head, 1: indent, 2: self, 3: name = '', 4: list = '', index }) => {
      const holder = [...masked.slice(0, index).matchAll(/^[ \t]*(class|module) (\w+)/gm)].at(-1);
      const [body = ''] = masked.slice(index).split(new RegExp(`^${indent}end\\b`, 'm'));
      const [owner, isStatic] = [
        indent ? holder?.[2] : undefined,
        self || holder?.[1] === 'module',
      ];
      const span = { start: index + head.length, end: index + body.length };
      return { name, parameters: parametersIn(list, source), owner, isStatic, ...span };
    },
  );
  return found.map(({ isStatic, ...one }) => {
    const size = sizeFor(
      found.find(({ name, owner }) => name === 'initialize' && owner === one.owner)?.parameters,
    );
    const receiver = isStatic ? `${one.owner}.` : `${one.owner}.new${size && `(${size})`}.`;
    return { ...one, path: one.name.endsWith('?') ? null : (one.owner ? receiver : '') + one.name };
  });
}

function written(source: Source): Definition[] {
  if (source.language === 'python') return inPython(source);
  if (source.tree) return inJavaScript(source);
  const blocks = source.language === 'ruby' || source.language === 'other' ? inBlocks(source) : [];
  return blocks.length ? blocks : inBraces(source);
}

export function definitionsIn(source: Source): Definition[] {
  const found = written(source);
  // Such as `minKnightMoves = memoize(…)`, whose parameters cannot be seen.
  const assigned = /\b(min_?knight_?moves) *=[^=]/i.exec(source.masked);
  const [name, index] = [assigned?.[1], assigned?.index ?? 0];
  if (!name || found.some((one) => one.name === name)) return found;
  return [
    ...found,
    { name, parameters: parametersIn('x, y', source), path: name, start: index, end: index + 1 },
  ];
}
