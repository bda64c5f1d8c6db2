// The searches' work side by side, and switches for what each idea saves.

import { html, nothing } from 'lit-html';
import { isFigure } from '../../model/state.ts';
import { checkbox, iconButton } from '../parts.ts';
import type { Template, View } from '../view.ts';

const COLUMNS = ['run', 'expanded', 'stored', 'time', 'space'];

export function cost(view: View): Template {
  const { session, state, words } = view;
  const { options, race, paths } = state;
  const lanes = race?.lanes ?? [];
  const most = Math.max(1, ...lanes.map(({ run }) => run?.result.expanded ?? 0));
  const rows = lanes.map(({ name, time, space, run }) => {
    const cells = run
      ? html`<td class="work" .style=${`--share:${(100 * run.result.expanded) / most}%`}>${words.number(run.result.expanded)}</td>
        <td>${words.number(run.result.stored)}</td><td>${words.say(time)}</td><td>${words.say(space)}</td>`
      : html`<td colspan="4">${words.say('cost-not-applicable')}</td>`;
    return html`<tr><th scope="row">${words.say(name)}</th>${cells}</tr>`;
  });
  const switches = (['window', 'memo'] as const)
    .filter((name) => lanes.some(({ run, switches }) => run && switches.includes(name)))
    .map((name) =>
      checkbox(words.say(`switch-${name}`), options[name], (isOn) =>
        session.editing.edit({ [name]: isOn }),
      ),
    );
  const overlay = checkbox(words.say('switch-paths'), options.paths, (paths) =>
    session.requests.change({ paths }),
  );
  const close = iconButton('close', words.say('close-compare'), () =>
    session.viewing.togglePanel('cost'),
  );

  return html`<div class="panel drawer cost" part="cost" data-focus="menu-more">
    <div class="row">${isFigure(state) ? nothing : html`${switches}${overlay}`}
      ${options.paths && paths ? html`<b class="total">${words.say('paths-count', { count: paths.count })}</b>` : nothing}
      ${options.controls === true ? html`<span class="last"></span>${close}` : nothing}
    </div>
    <div class="scroll" tabindex=${isFigure(state) ? nothing : 0} role="group" aria-label=${words.say('cost')}><table>
      <thead><tr>${COLUMNS.map((name) => html`<th scope="col">${words.say(`cost-${name}`)}</th>`)}</tr></thead>
      <tbody>${rows}</tbody>
    </table><p class="note">${words.say('cost-note')}</p></div>
  </div>`;
}
