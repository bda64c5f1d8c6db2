// Fresh pages with the shipped script, and the measurements that run inside them.

import type { Browser, Page } from 'playwright-core';
import { bundle } from '../scripts/bundle.ts';

export const VIEWPORT = { width: 1280, height: 720 };

let measures: string | undefined;

export async function inPage<Result>(
  browser: Browser,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  measures ??= await bundle('benches/measures.ts', { globalName: 'measures' });
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.setContent('<!doctype html><body>');
  await page.addScriptTag({ content: measures });
  await page.addScriptTag({ path: 'dist/knight-moves.js' });
  const result = await use(page);
  await page.close();
  return result;
}

/** Calls an export of measures.ts. */
export function call<Result>(page: Page, name: string, argument?: unknown): Promise<Result> {
  return page.evaluate(`measures.${name}(${JSON.stringify(argument) ?? ''})`);
}

const HOST = '<!doctype html><script src="knight-moves.js"></script><knight-moves></knight-moves>';

/** An empty tab, which is served this dist/ folder and a host page beside it. */
export async function tab(browser: Browser, folder: string): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.route('**/*', (route) => {
    const { pathname } = new URL(route.request().url());
    const body = { '/': '', '/host.html': HOST }[pathname];
    return route.fulfill(
      body === undefined ? { path: folder + pathname } : { contentType: 'text/html', body },
    );
  });
  // The browser's own start of a tab is over before any count begins.
  await page.goto('http://localhost/');
  await page.waitForTimeout(300);
  return page;
}

/** Loads a page into such a tab, and waits for its first picture. */
export async function load(page: Page, address: string): Promise<void> {
  await page.goto(`http://localhost/${address}`);
  await page.evaluate("document.querySelector('knight-moves').ready");
}
