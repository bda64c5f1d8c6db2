// Writes the README's picture, and into screenshots/ each main view at two sizes in both themes.
// Arguments choose views by name.

import { pathToFileURL } from 'node:url';
import { launchChromium } from './browsers.ts';

const VIEWS: Record<string, string> = {
  opening: '',
  middle: 'step=11',
  folded: 'to=-7,3&step=end&panels=narration,legend,cost',
  far: 'to=300,0&step=1500',
  farther: 'to=3000,0&step=2500000',
  bfs: 'step=11&spotlight=bfs&language=python',
  bidirectional: 'step=14&spotlight=bidirectional',
  dfs: 'step=15&spotlight=dfs&language=java',
  deep: 'to=300,0&step=1500&spotlight=dfs&language=rust',
  board:
    'board=8x8&to=h8&blocked=c2,d4,e5&step=end&paths&algorithms=bfs,astar,dfs&panels=editor,legend,cost',
  distances: 'to=9,8&algorithms=formula&distances&step=end',
  spanish: 'step=end&lang=es',
  chinese: 'step=11&spotlight=bfs&lang=zh',
  predict: 'mode=predict',
  solve: 'mode=solve',
  error: 'to=1.5,2&leaper=camel&step=9',
};
const SIZES = { desk: { width: 1280, height: 720 }, phone: { width: 375, height: 667 } };

const url = pathToFileURL('dist/index.html').href;
const chosen = process.argv.slice(2);
const browser = await launchChromium();

async function shoot(
  query: string,
  path: string,
  options: Parameters<typeof browser.newPage>[0],
): Promise<void> {
  const page = await browser.newPage(options);
  page.on('pageerror', (error) => console.error(path, error));
  await page.goto(`${url}?${query}`);
  await page.evaluate(() => document.querySelector('knight-moves')?.ready);
  await page.screenshot({ path });
  await page.close();
}

for (const [name, query] of Object.entries(VIEWS)) {
  if (chosen.length && !chosen.includes(name)) continue;
  for (const [size, viewport] of Object.entries(SIZES)) {
    for (const colorScheme of ['light', 'dark'] as const) {
      await shoot(query, `screenshots/${name}-${size}-${colorScheme}.png`, {
        viewport,
        colorScheme,
      });
    }
  }
}

const page = await browser.newPage({ viewport: { width: 1000, height: 600 } });
await page.goto(`${url}?to=5,5`);
await page.getByRole('button', { name: 'Share' }).click();
await page.getByRole('tab', { name: 'Pictures' }).click();
const saved = page.waitForEvent('download');
await page.getByRole('button', { name: 'Save GIF' }).click();
await (await saved).saveAs('docs/race.gif');
await browser.close();
