// The algorithm's data structures at this step. A long list shows its two ends.

import { html, nothing } from 'lit-html';
import { clamp, type Square, same } from '../../base/geometry.ts';
import type { Excerpt, Item, Lane, Run } from '../../engine/index.ts';
import { isFigure, SHORT_EXTENT } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { fitted, following, type Room } from '../fitted.ts';
import { pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { tree } from './tree.ts';

/** The most entries at each end of a list that a large panel shows unasked. */
const MOST_FITTED = 30;
/** The size of an entry and the height of a list's heading, and of the notes under the lists, in ems. */
const SIZES = { letter: 0.42, padding: 1.3, row: 1.8, heading: 2.3, notes: 5.6 };

export function structure(view: View, lane: Lane, run: Run): Template {
  const { state, words } = view;
  const { extent, pointed, options } = state;
  const at = atOf(state, run);
  const { lists, rule, decision, offsets } = run.structures(
    at,
    Math.max(extent, MOST_FITTED),
    pointed?.square,
  );
  // In a figure the author's prose explains, and the bar and the lists have the counts already.
  const isApp = options.controls === true;
  const notes = [decision ?? (isApp && rule), offsets];
  const counts = html`<p class="note tally">${words.say(`tally-${run.unit}`, { ...run.frame(at).counts })} ${words.say(lane.stepIs)}</p>`;
  const shown = (room?: Room): Template[] =>
    lists.map((excerpt) => {
      const isFitted = room && !run.recurses && !view.paper;
      const usual = isFitted ? fittingExtent(excerpt, room, lists.length, isApp) : SHORT_EXTENT;
      return list(view, shortened(excerpt, Math.max(extent, usual), pointed?.square), usual);
    });
  // A recursion's tree comes first, and is what there is to follow.
  const follow = run.recurses
    ? nothing
    : following('.list li .fresh, .list.stack li:has(+ .end)', [run, at.step, at.tries]);
  return html`<div class="scroll" tabindex=${isFigure(state) ? nothing : 0} role="group" aria-label=${words.say('tab-structure')} ${follow}>
    ${run.recurses ? tree(view, run) : nothing}
    ${fitted(shown)}
    ${notes.map((note) => (note ? html`<p class="note">${words.prose(note)}</p>` : nothing))}
    ${isApp && !options.hide.includes('counts') ? counts : nothing}
  </div>`;
}

/** How many entries at each end about fill a list's share of the panel. */
function fittingExtent({ items }: Excerpt, room: Room, lists: number, hasNotes: boolean): number {
  const texts = items.map(({ label, detail }) => label + detail);
  const letters = texts.join('').length / Math.max(1, items.length);
  const columns = Math.round(room.width / room.em / (SIZES.padding + SIZES.letter * letters));
  const height = (room.height / room.em - (hasNotes ? SIZES.notes : 0)) / lists - SIZES.heading;
  // The names of the ends, the gap and the word "new" take about a row and two places.
  const places = columns * (Math.floor(height / SIZES.row) - 1) - 2;
  return clamp(Math.floor(places / 2), SHORT_EXTENT, MOST_FITTED);
}

function shortened(excerpt: Excerpt, extent: number, pointed?: Square): Excerpt {
  const isKept = ({ index, square }: Item): boolean =>
    index < extent || index >= excerpt.length - extent || same(square, pointed);
  return { ...excerpt, items: excerpt.items.filter(isKept) };
}

/** The entries that are left out before one of an excerpt's items, or after the last. */
export function gapBefore(
  { items, length }: Excerpt,
  position: number,
): [first: number, count: number] {
  const first = (items[position - 1]?.index ?? -1) + 1;
  return [first, (items[position]?.index ?? length) - first];
}

/** `usual` is how many entries it shows at each end until more are asked for. */
function list(view: View, excerpt: Excerpt, usual: number): Template {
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
  const fewer = html`<li><button class="entry gap" data-focus="${kind}-${usual}" @click=${() => viewing.showFewer()}>${words.say('list-fewer')}</button></li>`;

  return html`<div class="list ${kind} ${ends[1].key === 'end-top' ? 'stack' : ''}">
    <div class="heading"><b>${words.say(title)}</b> <span class="note">${words.say('list-size', { count: length })}</span>
      ${left ? html`<span class="note last left">${words.say('list-left')} ${entry(view, left)}</span>` : nothing}</div>
    <ol aria-label=${words.say(title)}>${end(0)}${entries}${gap(items.length)}${end(1)}${state.extent > SHORT_EXTENT && length > 2 * usual ? fewer : nothing}</ol>
  </div>`;
}

function entry(
  view: View,
  { square, label, detail, fresh, improved }: Item,
  place?: string,
): Template {
  const { session, state, words } = view;
  const point = pointer(view, square);
  const className = `entry ${fresh ? 'fresh' : ''} ${same(square, state.pointed?.square) ? 'lit' : ''}`;
  const content = html`${label} <small>${detail}</small>${fresh ? html`<em>${words.say(improved ? 'verdict-improved' : 'list-new', { count: 1 })}</em>` : nothing}`;
  if (isFigure(state)) return html`<span class=${className}>${content}</span>`;
  return html`<button class=${className} data-focus=${place ?? nothing} @click=${() => session.viewing.inspect(square)}
    @pointerenter=${point} @pointerleave=${point} @focus=${point} @blur=${point}>${content}</button>`;
}
