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
