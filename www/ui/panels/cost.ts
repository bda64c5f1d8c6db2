// The searches' work side by side, and switches for what each idea saves.

import { html, nothing } from 'lit-html';
import { isFigure } from '../../model/state.ts';
import { checkbox, iconButton, slot } from '../parts.ts';
import type { Template, View } from '../view.ts';

/** The table's heading, and then a row of cells for each search. */
export function costTable({ state, words }: View): string[][] {
  const lanes = state.race?.lanes ?? [];
  // Less work is no gain if the route is longer.
  const hasRoutes = !!state.race?.board.hasCosts || lanes.some(({ run }) => run?.isLonger);
  const columns = ['run', 'expanded', 'stored', ...(hasRoutes ? ['route'] : []), 'time', 'space'];
  const rows = lanes.map(({ name, time, space, run }) => {
    if (!run) return [words.say(name), words.say('cost-not-applicable')];
    const counts = [run.result.expanded, run.result.stored].map((count) => words.number(count));
    return [
      words.say(name),
      ...counts,
      ...(hasRoutes ? [words.say(run.answer)] : []),
      words.say(time),
      words.say(space),
    ];
  });
  return [columns.map((name) => words.say(`cost-${name}`)), ...rows];
}

export function cost(view: View): Template {
  const { session, state, words } = view;
  const { options, race, paths } = state;
  const lanes = race?.lanes ?? [];
  const most = Math.max(1, ...lanes.map(({ run }) => run?.result.expanded ?? 0));
  const [heading = [], ...table] = costTable(view);
  const rows = table.map(([name, work, ...rest], index) => {
    const run = lanes[index]?.run;
    const cells = run
      ? html`<td class="work" .style=${`--share:${(100 * run.result.expanded) / most}%`}>${work}</td>${rest.map((text) => html`<td>${text}</td>`)}`
      : html`<td colspan=${heading.length - 1}>${work}</td>`;
    return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  const switches = (['window', 'memo'] as const)
    .filter((name) => lanes.some(({ run, switches }) => run && switches.includes(name)))
    .map((name) =>
      checkbox(words.say(`switch-${name}`), options[name], (isOn) =>
        session.editing.edit({ [name]: isOn }),
      ),
    );
  const overlay = race?.board.hasCosts
    ? html`<span class="note">${words.say('error-paths-costs')}</span>`
    : checkbox(words.say('switch-paths'), options.paths, (paths) =>
        session.requests.change({ paths }),
      );
  const close = iconButton('close', words.say('close-compare'), () =>
    session.viewing.togglePanel('cost'),
  );

  return html`<div class="panel drawer cost" part="cost" data-focus="menu-more">
    <div class="row">${isFigure(state) ? nothing : html`${switches}${overlay}`}
      ${options.paths && paths ? html`<b class="total">${words.say('paths-count', { count: paths.count })}</b>` : nothing}
    </div>
    ${options.controls === true ? close : nothing}
    <div class="scroll" data-focus="cost" tabindex=${isFigure(state) ? nothing : 0} role="group" aria-label=${words.say('cost')}><div><table>
      <thead><tr>${heading.map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table><p class="note">${words.say('cost-note')}</p></div>${slot(view.children.compare)}</div>
  </div>`;
}
