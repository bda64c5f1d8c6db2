// Which files of a crate each file uses, however the path is written.

/** `a::{b, c::{d, e as f}}` as a list of paths, each with the name that it is known by. */
function leaves(tree) {
  const inner = /([\w:]*)\{([^{}]*)\}/;
  while (inner.test(tree)) {
    tree = tree.replace(inner, (_, prefix, list) =>
      list.split(',').flatMap((item) => (item.trim() ? prefix + item.trim() : [])),
    );
  }
  return tree.split(',').map((leaf) => {
    const [written, alias] = leaf.trim().split(' as ');
    const path = written.replace(/::self$/, '').split('::');
    return { path, name: alias ?? path.at(-1) };
  });
}

const USE = /(\bpub(?:\([\w ]+\))? )?\buse ([^;]*);/g;
const moduleOf = (file) => file.replace(/(^lib|\/mod)?\.rs$/, '');

/** `files` has the path of each from the crate's root, and its text without comments. */
export function rustImports(files) {
  const texts = new Map(files.map(([file, text]) => [moduleOf(file), text]));
  /** `use child::*` as the names that the child declares. */
  const spelled = (at, leaf) => {
    if (leaf.name !== '*') return leaf;
    const child = leaf.path.slice(0, -1);
    const text =
      texts.get([at, ...child].filter((part) => part && part !== 'self').join('/')) ?? '';
    const declared = [...text.matchAll(/^pub\S* (?:\w+ )+(\w+)/gm)];
    return declared.length ? declared.map(([, name]) => ({ path: [...child, name], name })) : leaf;
  };
  const modules = new Map(
    files.map(([file, whole]) => {
      // A test may build its example with anything. In any other inline module, `super` is the file.
      const text = whole
        .replace(/^#\[cfg\(test\)\]\s*mod \w+ \{.*?^\}/gms, '')
        .replace(/^(pub )?mod \w+ \{.*?^\}/gms, (inline) =>
          inline.replace(/(?<!::)\bsuper::/g, 'self::'),
        );
      const rest = text.replace(USE, '');
      // A name that is only passed on with `pub use` is not used here.
      const uses = [...text.matchAll(USE)].flatMap(([, isPublic, tree]) =>
        leaves(tree)
          .flatMap((leaf) => spelled(moduleOf(file), leaf))
          .map((leaf) => ({ ...leaf, isUsed: !isPublic || rest.split(/\W+/).includes(leaf.name) })),
      );
      const paths = (rest.match(/\b[a-z_]\w*(::\w+)+/g) ?? []).map((path) => path.split('::'));
      return [moduleOf(file), { file, uses, paths }];
    }),
  );

  /** The module that defines what a path names, or none if that is in another crate. */
  function resolve(at, [name, ...rest], isInside = false) {
    if (!name) return at;
    if (name === 'crate') return resolve('', rest, true);
    if (name === 'self') return resolve(at, rest, true);
    if (name === 'super') return resolve(at.replace(/\/?[^/]*$/, ''), rest, true);
    const child = at ? `${at}/${name}` : name;
    if (modules.has(child)) return resolve(child, rest, true);
    const used = modules
      .get(at)
      ?.uses.find(
        (use) => use.name === name && use.path.some((part) => part !== name && part !== 'self'),
      );
    if (used) return resolve(at, [...used.path, ...rest]);
    return isInside ? at : undefined;
  }

  return new Map(
    [...modules].map(([at, { file, uses, paths }]) => {
      const named = [...uses.flatMap(({ path, isUsed }) => (isUsed ? [path] : [])), ...paths];
      const targets = named.map((path) => modules.get(resolve(at, path))?.file);
      return [file, [...new Set(targets)].filter((target) => target && target !== file)];
    }),
  );
}
