// What each mark means. Only the marks that the panes on screen can show are listed.

import { html, nothing } from 'lit-html';
import type { Session } from '../session.ts';
import type { View } from './parts.ts';

export function legend({ store }: Session): View {
  const { options } = store;
  const outlines = store.lanes.flatMap((lane) => lane.solved?.outline ?? []);
  const twoSided = outlines.some((outline) => outline.twoSided);
  const recursive = outlines.some((outline) => outline.recursive);
  const walks = outlines.some((outline) => !outline.recursive);
  const windowed = options.window && !options.board;
  const marks: [look: string, meaning: string, shown: boolean][] = [
    ['done', 'Done', true],
    ['frontier', !recursive ? 'Frontier' : walks ? 'Frontier, open call' : 'Open call', true],
    ['now', 'Now', true],
    ['target', 'target', true],
    ['mirror', 'its mirror image', outlines.some((outline) => outline.folded)],
    ['path', 'path', true],
    ['added', 'move added', walks],
    ['skipped', 'skipped', walks],
    ['window', 'window', windowed],
    ['blocked', 'blocked', options.blocked.length > 0],
    ['back-done', "target's side", twoSided],
    ['back-frontier', 'its frontier', twoSided],
    ['meeting', 'meeting', twoSided],
    ['base', 'base case', recursive],
    ['memo', 'memo hit', recursive && options.memo],
    ['all-paths', 'on a shortest path', options.paths],
  ];
  return html`<ul class="legend" part="legend" aria-label="Legend">${marks.map(
    ([look, meaning, shown]) => (shown ? html`<li><i class=${look}></i>${meaning}</li>` : nothing),
  )}</ul>`;
}
