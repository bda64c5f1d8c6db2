// The algorithm's data structures at this step. A long list shows its two ends.

import { html, nothing } from 'lit-html';
import { same } from '../../base/geometry.ts';
import type { Excerpt, Item, Lane, Run } from '../../engine/index.ts';
import { isFigure, SHORT_EXTENT } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { tree } from './tree.ts';

export function structure(view: View, lane: Lane, run: Run): Template {
  const { state, words } = view;
  const { extent, pointed, options } = state;
  const at = atOf(state, run);
  const {
    lists,
    rule,
    decision,
    offsets,
    tree: nodes,
  } = run.structures(at, extent, pointed?.square);
  // In a figure the author's prose explains, and the bar and the lists have the counts already.
  const isApp = options.controls === true;
  const notes = [decision ?? (isApp && rule), offsets];
  const counts = html`<p class="note tally">${words.say(`tally-${run.unit}`, { ...run.frame(at).counts })} ${words.say(lane.stepIs)}</p>`;
  return html`<div class="panel structure ${nodes ? 'branching' : ''}" part="structure"><div class="scroll" tabindex=${isFigure(state) ? nothing : 0} role="group" aria-label=${words.say('tab-structure')}>
    ${nodes ? tree(view, nodes) : nothing}
    ${lists.map((excerpt) => list(view, excerpt))}
    ${notes.map((note) => (note ? html`<p class="note">${words.prose(note)}</p>` : nothing))}
    ${isApp && !options.hide.includes('counts') ? counts : nothing}
  </div></div>`;
}

/** The entries that are left out before one of an excerpt's items, or after the last. */
export function gapBefore(
  { items, length }: Excerpt,
  position: number,
): [first: number, count: number] {
  const first = (items[position - 1]?.index ?? -1) + 1;
  return [first, (items[position]?.index ?? length) - first];
}

function list(view: View, excerpt: Excerpt): Template {
  const { title, ends, kind, length, items, left } = excerpt;
  const { session, state, words } = view;
  const { viewing } = session;
  const canUnfold = !isFigure(state) && viewing.canShowMore;
  // A gap hands the focus to the first entry that it hid, and gets it back when that is hidden again.
  const gap = (position: number): Template => {
    const [first, count] = gapBefore(excerpt, position);
    if (!count) return nothing;
    const label = words.say('list-more', { count });
    return canUnfold
      ? html`<li><button class="entry gap" data-focus="${kind}-${first}" @click=${() => viewing.showMore()}>${label}</button></li>`
      : html`<li><span class="entry gap">${label}</span></li>`;
  };
  const entries = items.map(
    (item, position) =>
      html`${gap(position)}<li>${entry(view, item, `${kind}-${item.index}`)}</li>`,
  );
  const end = (index: 0 | 1): Template =>
    length ? html`<li class="end">${words.say(ends[index])}</li>` : nothing;
  const fewer = html`<li><button class="entry gap" data-focus="${kind}-${SHORT_EXTENT}" @click=${() => viewing.showFewer()}>${words.say('list-fewer')}</button></li>`;

  return html`<div class="list ${kind}">
    <div class="heading"><b>${words.say(title)}</b> <span class="note">${words.say('list-size', { count: length })}</span>
      ${left ? html`<span class="note last left">${words.say('list-left')} ${entry(view, left)}</span>` : nothing}</div>
    <ol aria-label=${words.say(title)}>${end(0)}${entries}${gap(items.length)}${end(1)}${state.extent > SHORT_EXTENT && length > 2 * SHORT_EXTENT ? fewer : nothing}</ol>
  </div>`;
}

function entry(view: View, { square, label, detail, fresh }: Item, place?: string): Template {
  const { session, state, words } = view;
  const point = pointer(view, square);
  const className = `entry ${fresh ? 'fresh' : ''} ${same(square, state.pointed?.square) ? 'lit' : ''}`;
  const content = html`${label} <small>${detail}</small>${fresh ? html`<em>${words.say('list-new')}</em>` : nothing}`;
  if (isFigure(state)) return html`<span class=${className}>${content}</span>`;
  return html`<button class=${className} data-focus=${place ?? nothing} @click=${() => session.viewing.inspect(square)}
    @pointerenter=${point} @pointerleave=${point} @focus=${point} @blur=${point}>${content}</button>`;
}
