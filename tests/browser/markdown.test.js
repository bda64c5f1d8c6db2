// Share's snippet, pasted into a Markdown page and put through real renderers.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import markdownIt from 'markdown-it';
import { which } from '../../scripts/shell.ts';
import { addCaption, besideDownloads, folder, offered, saved, share } from './share-support.js';
import { open, read } from './support.js';

const CAPTIONS = [
  'A* and A* take 2 * 3 * 4 moves -- "at most"... see [this](x), `code` & <b>.',
  '1. It costs $2 or $3, _not_ 2^3^ ~ish~; ask @ana \\ #1',
  '- {{< figure >}} {% raw %} 队列',
];

const run = (program, args, input) =>
  execFileSync(program, args, { input, encoding: 'utf8', cwd: folder });

/** A site made by the recipe in docs/embedding.md. */
function hugo(markdown) {
  const recipe = readFileSync('docs/embedding.md', 'utf8').split('### Hugo')[1];
  const [, shortcode, path] = /`(\{\{.+?\}\})`\s+as\s+`(layouts.+?)`/.exec(recipe);
  const [, usage] = /```markdown\n(.+?)```/s.exec(recipe);
  const snippet = /<div>.*<\/div>/s;
  const files = {
    'config.toml': 'disableKinds = ["home", "taxonomy", "term"]',
    'layouts/_default/single.html': '{{ .Content }}',
    [path]: shortcode,
    'content/bfs/index.md': `---\ntitle: BFS\n---\n${markdown.replace(snippet, (ours) => usage.replace(snippet, () => ours))}`,
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, 'site', name)), { recursive: true });
    writeFileSync(join(folder, 'site', name), text);
  }
  run('hugo', ['--quiet', '--source', 'site']);
  return readFileSync(join(folder, 'site/public/bfs/index.html'), 'utf8');
}

/** Each with the program that it needs. */
const RENDERERS = [
  ['markdown-it', null, (text) => markdownIt({ html: true, typographer: true }).render(text)],
  ['Pandoc', 'pandoc', (text) => run('pandoc', ['--from', 'markdown'], text)],
  [
    'Python-Markdown, as in MkDocs',
    'markdown_py',
    (text) => run('markdown_py', ['-x', 'extra', '-x', 'smarty'], text),
  ],
  ['Hugo', 'hugo', hugo],
];

let snippet;

async function captionedSnippet() {
  const page = await open('to=3,3&algorithms=bfs');
  await share(page);
  for (const [step, text] of CAPTIONS.entries()) await addCaption(page, step, text);
  await saved(page, 'Download script');
  return offered(page, 'Element snippet');
}

for (const [name, program, render] of RENDERERS) {
  const isMissing = !!program && !process.env.KNIGHT_MOVES_FULL && !which(program);
  test(`the snippet survives ${name}`, {
    skip: isMissing && `${program} is not installed`,
  }, async () => {
    snippet ??= await captionedSnippet();
    const html = render(`# Before\n\nSome words.\n\n${snippet}\n\n## After\n\nMore *words*.\n`);
    const page = await besideDownloads(`<!doctype html><meta charset="utf-8">${html}`);
    const captions = await read(page, (el) =>
      [...el.querySelectorAll(':scope > [data-step]')].map((caption) =>
        caption.textContent.replace(/\s+/g, ' ').trim(),
      ),
    );
    assert.deepEqual(captions, CAPTIONS);
    assert.ok(await page.locator('[data-step="0"]').isVisible());
    assert.equal(await page.getByText('needs JavaScript').isVisible(), false);
    assert.deepEqual(await page.locator('body > :is(h2, p)').allTextContents(), [
      'Some words.',
      'After',
      'More words.',
    ]);
  });
}
