// Your code is never lost. Each Draft here is a tab, and they share one storage.

import assert from 'node:assert/strict';
import { beforeEach, test } from 'node:test';
import { load } from './load.js';

globalThis.EXAMPLES = {
  'infinite/starter.js': 'const starter = 1;',
  'infinite/starter.py': 'def starter(): pass',
};
const modules = ['editor/draft', 'engine', 'settings'].map((name) => `checker/${name}.ts`);
const { Draft, TASKS, settingsOf } = await load(...modules);
const [infinite, chessboard, board] = TASKS;

const stored = new Map();
globalThis.localStorage = {
  getItem: (key) => stored.get(key),
  setItem: (key, text) => stored.set(key, text),
};
beforeEach(() => stored.clear());

const tab = (task, language) => new Draft(task, language, () => {});
const paste = (draft, code) => draft.edit(code, true);
const type = (draft, key) => draft.edit(draft.open.code + key, false);
const codes = (drafts) => drafts.map(({ code }) => code);

test('the draft of release 0.1 is kept, as one for the infinite board', () => {
  stored.set('knight-moves-code', 'old');
  assert.deepEqual([tab().open.code, tab(infinite).open.code, tab(board).own], ['old', 'old', []]);
  paste(tab(board), 'new');
  type(tab(infinite), '!');
  assert.deepEqual(codes(tab().own), ['old!', 'new']);
});

test('a list of drafts that has no languages opens whole, and outlasts a new draft', () => {
  const released = [
    { id: 'k3', code: 'def steps(a, b):\n\treturn "♞"\r\n', task: 'chessboard', example: null },
    { id: 'k2', code: 'const starter = 2;', task: 'infinite', example: 'infinite/starter.js' },
    { id: 'k1', code: 'function unchecked() {}', task: null, example: null },
    { id: 'old-0', code: 'old', task: 'infinite', example: null },
  ];
  stored.set('knight-moves-drafts', JSON.stringify(released));
  stored.set('knight-moves-code', '');
  const draft = tab();
  assert.deepEqual([draft.open, draft.language], [released[0], 'python']);
  assert.deepEqual([draft.own, draft.edits], [released.toSpliced(1, 1), [released[1]]]);
  assert.deepEqual(codes(tab(infinite).own), ['function unchecked() {}', 'old']);
  paste(draft, 'new');
  assert.deepEqual(JSON.parse(stored.get('knight-moves-drafts')).slice(1), released);
});

test('an edit of an example is kept apart', () => {
  const draft = tab();
  paste(draft, 'mine');
  draft.openExample('bfs');
  type(draft, '!');
  assert.equal(tab().open.code, 'mine');
  assert.match(tab().edits[0].code, /minKnightMoves.*!$/s);
  draft.openExample('bfs');
  assert.doesNotMatch(draft.open.code, /!$/);
});

test('a first solution may be written inside the starter', () => {
  type(tab(), '!');
  assert.deepEqual(codes(tab().own), ['const starter = 1;!']);
});

test('a second tab overwrites nothing', () => {
  const [first, early] = [tab(), tab()];
  paste(first, 'mine');
  type(early, '!');
  assert.equal(tab().open.code, 'mine');

  const [stale, told] = [tab(), tab()];
  type(first, ' and more');
  told.refresh();
  assert.equal(told.open.code, 'mine and more');
  type(stale, '?');
  assert.deepEqual(codes(tab().own), ['mine?', 'mine and more']);
});

test('each task has its draft, and a paste keeps the one before it', () => {
  const draft = tab();
  paste(draft, 'routes');
  draft.solves(chessboard);
  paste(draft, 'sizes');
  draft.chooseTask(board);
  type(draft, '!');
  draft.chooseTask(chessboard);
  assert.equal(draft.open.code, 'routes');
  for (let version = 1; version <= 12; version++) paste(draft, `routes ${version}`);
  assert.deepEqual([draft.own.length, draft.own[1].code], [13, 'routes 11']);
  assert.deepEqual(codes(tab(board).own), ['sizes!']);
});

test('a language chosen by hand lasts until the next paste', () => {
  const draft = tab();
  paste(draft, 'const f = 1;');
  draft.chooseLanguage('python');
  type(draft, ' ');
  assert.equal(draft.language, 'python');
  paste(draft, 'function g() {}');
  assert.equal(draft.language, 'javascript');
});

test('storage that cannot be read gives the starter', () => {
  for (const text of ['{', '7', '[null, {"code": 3}]']) {
    stored.set('knight-moves-drafts', text);
    assert.equal(tab(undefined, 'python').open.code, 'def starter(): pass');
  }
});

test('a draft can be deleted, and brought back', () => {
  const draft = tab();
  for (const code of ['first', 'second']) paste(draft, code);
  draft.remove();
  assert.deepEqual([draft.open.code, codes(tab().own)], ['first', ['first']]);
  draft.restore();
  assert.deepEqual([draft.open.code, codes(tab().own)], ['second', ['second', 'first']]);
});

test('storage that is full is noticed, and the code stays open', (t) => {
  const draft = tab();
  const full = t.mock.method(localStorage, 'setItem', () => assert.fail('full'));
  paste(draft, 'mine');
  assert.deepEqual([draft.isUnsaved, draft.open.code], [true, 'mine']);
  full.mock.restore();
  type(draft, '!');
  assert.deepEqual([draft.isUnsaved, tab().open.code], [false, 'mine!']);
});

test('two frames of one task in two languages each keep their own edit', () => {
  const frames = () => [tab(infinite, 'python'), tab(infinite, 'javascript')];
  for (const frame of frames()) type(frame, ' ');
  assert.deepEqual(
    frames().map(({ open }) => open.code),
    ['def starter(): pass ', 'const starter = 1; '],
  );
  // Text that could be in either language stays with the frame that it was typed in.
  for (const [index, frame] of frames().entries()) frame.edit(`x = ${index}`, false);
  assert.deepEqual(
    frames().map(({ open }) => open.code),
    ['x = 0', 'x = 1'],
  );
});

test('with no task, it is found, in a frame too', () => {
  const taskOf = (query, isFramed) => settingsOf(query, isFramed).task;
  assert.deepEqual(
    [taskOf('', false), taskOf('', true), taskOf('?task=auto', true)],
    [undefined, undefined, undefined],
  );
  const { task, language, theme, embed, faults } = settingsOf(
    '?Task=Board&amp;language=c%2B%2B&theme=pink&embed',
    true,
  );
  assert.deepEqual([task, language, theme, embed, faults.length], [board, 'cpp', 'auto', true, 1]);
});
