// The algorithm's data structures at this step. A long list shows its two ends.

import { html, nothing } from 'lit-html';
import { count } from '../count.ts';
import { same } from '../engine.ts';
import type { Excerpt, Item, Solved } from '../race.ts';
import type { Store } from '../store.ts';
import { pointer, type View } from './parts.ts';
import { tree } from './tree.ts';

const MAX_EXTENT = 200;

export function structure(store: Store, solved: Solved): View {
  const structures = solved.structures(store.at(solved), store.extent, store.pointed ?? []);
  return html`<div class="panel" part="structure">
    ${solved.outline.recursive ? tree(store, structures.tree) : nothing}
    ${structures.lists.map((excerpt) => list(store, excerpt))}
    <p class="note">${structures.note}</p>
  </div>`;
}

function list(store: Store, { title, ends, kind, length, items, left }: Excerpt): View {
  const more = (): void => store.set({ extent: store.extent < MAX_EXTENT ? store.extent * 5 : 8 });
  const entries = items.map((item, position) => {
    const skipped = item.index - (items[position - 1]?.index ?? -1) - 1;
    const gap = html`<li><button class="entry gap" @click=${more}>${count(skipped)} more</button></li>`;
    return html`${skipped ? gap : nothing}<li>${entry(store, item)}</li>`;
  });
  const end = (name: string): View => (length ? html`<li class="end">${name}</li>` : nothing);
  return html`<div class="list ${kind}">
    <div class="heading"><b>${title}</b> <span class="note">${length ? `size ${count(length)}` : 'empty'}</span>
      ${left ? html`<span class="note last left">just left ${entry(store, left)}</span>` : nothing}</div>
    <ol aria-label=${title}>${end(ends[0])}${entries}${end(ends[1])}</ol>
  </div>`;
}

function entry(store: Store, { square, label, detail, fresh }: Item): View {
  const point = pointer(store, square);
  return html`<button class="entry ${fresh ? 'fresh' : ''} ${same(square, store.pointed) ? 'lit' : ''}"
    @click=${() => store.set({ inspected: square })} @pointerenter=${point} @pointerleave=${point}
    @focus=${point} @blur=${point}>${label} <small>${detail}</small>${fresh ? html`<em>new</em>` : nothing}</button>`;
}
