// The catalogues, against the source and against each other.

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { FluentResource } from '@fluent/bundle';
import { catalogue, TRANSLATIONS } from '../../scripts/bundle.ts';

const text = (path) => readFileSync(path, 'utf8');
const under = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => /\.(rs|ts)$/.test(path) && !/tests?\b/.test(path))
    .map((path) => text(`${folder}/${path}`));
const source = [
  ...under('src'),
  ...under('checker/src'),
  text('build/checker/knight_moves_checker.d.ts'),
  ...under('www'),
  text('index.html'),
  text('www/page/header.html'),
  text('www/checker/code.html'),
].join('\n');

/** Whether a sentence needs a plural is each language's own affair. */
function withoutPlurals(_, part) {
  const isPlural = part?.variants?.every(({ key }) =>
    /^(zero|one|two|few|many|other|\d+)$/.test(key.value),
  );
  return isPlural ? part.variants : part;
}

/** Each message's arguments. Fluent skips a message that it cannot parse, so that one is missing. */
function messagesOf(folder) {
  const written = catalogue(folder);
  const { body } = new FluentResource(written);
  assert.equal(
    new Set(body.map(({ id }) => id)).size,
    written.match(/^[\w-]+ *=/gm).length,
    `${folder} parses, with no key twice`,
  );
  const namesIn = (value) =>
    [...JSON.stringify(value, withoutPlurals).matchAll(/"type":"var","name":"([\w-]+)"/g)].map(
      (match) => match[1],
    );
  return new Map(body.map(({ id, value }) => [id, [...new Set(namesIn(value))].sort()]));
}

const element = messagesOf('en');
const site = messagesOf('en/site');
const english = new Map([...element, ...site]);

const pages = text('www/page/lesson.html') + text('www/page/lesson-2.html');

/** A lesson's English is its page. The arguments of a paragraph are its child elements. */
const lesson = new Map(
  [...pages.matchAll(/(?=<(\w+)[^>]* data-say="([\w-]+)"[^>]*>(.*?)<\/\1>)/g)].map(
    ([, , key, inside]) => [
      key,
      (inside.match(/<(?!b>|dfn>)\w/g) ?? []).map((_, index) => String.fromCharCode(97 + index)),
    ],
  ),
);

test('every key in the source is in the English catalogue', () => {
  const asked = source.matchAll(
    /(?:\bmessage!?\(|Message::new\(|\.say\(|\btext\(|\bprose\(|data-say=)\s*['"]([a-z][\w-]*)['"]/g,
  );
  assert.deepEqual(
    [...asked].map((match) => match[1]).filter((key) => !english.has(key)),
    [],
  );
  assert.deepEqual(
    [...site.keys()].filter((key) => element.has(key)),
    [],
  );
});

test('every key in the English catalogue is used', () => {
  const literals = new Set(
    [...source.matchAll(/(?=['"`]([\w-]+)['"`])|\b(\w+):/g)].map((match) => match[1] ?? match[2]),
  );
  // A key that is put together, as `key-${entry}` is, must be made of words that the source has.
  const templates = [...source.matchAll(/`([a-z][a-z-]*-)\$\{[^`]+?\}(-[a-z-]+)?`/g)];
  const isUsed = (key) =>
    literals.has(key) ||
    catalogue('en').includes(`{ ${key} }`) ||
    templates.some(
      ([, before, after = '']) =>
        key.startsWith(before) &&
        key.endsWith(after) &&
        literals.has(key.slice(before.length, key.length - after.length)),
    );
  assert.deepEqual(
    [...english.keys()].filter((key) => !isUsed(key)),
    [],
  );
});

for (const tag of TRANSLATIONS) {
  test(`${tag} has the same keys as English, with the same arguments`, () => {
    for (const [folder, expected] of [
      // The English of the pseudocode is in listings/.
      [
        tag,
        new Map([...element, ...readdirSync('listings').map((id) => [`pseudocode-${id}`, []])]),
      ],
      [`${tag}/site`, new Map([...site, ...lesson])],
    ]) {
      const found = messagesOf(folder);
      assert.deepEqual([...found.keys()].sort(), [...expected.keys()].sort());
      assert.deepEqual(Object.fromEntries(found), Object.fromEntries(expected));
    }
  });
}
