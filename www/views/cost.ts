// The searches' work side by side, and switches for what each idea saves.

import { html, nothing } from 'lit-html';
import { count } from '../count.ts';
import type { Session } from '../session.ts';
import { checkbox, type View } from './parts.ts';

export function cost(session: Session): View {
  const { options, race } = session.store;
  const lanes = race?.lanes ?? [];
  const most = Math.max(1, ...lanes.map((lane) => lane.solved?.result.expanded ?? 0));
  const rows = lanes.map(({ algorithm, solved }) => {
    if (!solved)
      return html`<tr><th scope="row">${algorithm.name}</th><td colspan="4">Does not apply</td></tr>`;
    const { expanded, stored } = solved.result;
    return html`<tr><th scope="row">${algorithm.name}</th>
      <td class="work" .style=${`--share:${(100 * expanded) / most}%`}>${count(expanded)}</td>
      <td>${count(stored)}</td><td>${algorithm.time}</td><td>${algorithm.space}</td></tr>`;
  });
  const paths = options.paths ? race?.pathCount : undefined;

  return html`<div class="panel cost" part="cost">
    <div class="scroll" tabindex="0" role="group" aria-label="Work of each search"><table>
      <thead><tr>${['Whole run', 'Expanded', 'Stored', 'Time', 'Space'].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table></div>
    <p class="note">d is the answer in moves. A knight reaches about 14·d² squares in d moves, not 8ᵈ. For the recursion, expanded counts calls and stored counts memo entries.</p>
    <div class="row">
      ${options.board ? nothing : checkbox('Window', options.window, (window) => session.edit({ window }))}
      ${lanes.some((lane) => lane.solved?.outline.recursive) ? checkbox('Memo', options.memo, (memo) => session.edit({ memo })) : nothing}
      ${checkbox('All shortest paths', options.paths, (paths) => session.change({ paths }))}
      ${typeof paths === 'bigint' ? html`<b class="total">${count(paths)} shortest ${paths === 1n ? 'path' : 'paths'}</b>` : nothing}
    </div>
  </div>`;
}
