// The Share dialog as an author uses it, and a folder for what it downloads.

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { button, read, visit } from './support.js';

export const folder = mkdtempSync(join(tmpdir(), 'knight-moves-'));
after(() => rmSync(folder, { recursive: true }));

/** Opens Share on a tab, and returns the dialog. */
export async function share(page, tab = 'Page') {
  if (!(await page.getByRole('dialog').count())) await button(page, 'Share').click();
  await page.getByRole('tab', { name: tab }).click();
  return page.getByRole('dialog');
}

/** The link or a snippet, once the preview has caught up. */
export async function offered(page, name) {
  await read(page.getByRole('dialog'));
  return page.getByRole('textbox', { name }).inputValue();
}

export async function addCaption(page, step, text) {
  await page.getByRole('dialog').getByRole('slider', { name: 'Step', exact: true }).fill(`${step}`);
  await page.getByRole('textbox', { name: `Caption at step ${step}` }).fill(text);
}

/** Presses a button, and returns the path in `folder` of the file that it gives. */
export async function saved(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    button(page, name).click(),
  ]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** A teacher's page that lies beside the downloads, opened with no network. */
export function besideDownloads(html, options) {
  const path = join(folder, 'mine.html');
  writeFileSync(path, html);
  return visit(pathToFileURL(path).href, { offline: true, ...options });
}

export const optionsOf = (page, expected) =>
  read(
    page,
    (el, names) => Object.fromEntries(names.map((name) => [name, el[name]])),
    Object.keys(expected),
  );
