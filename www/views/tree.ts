// The recursion tree around the running call: arguments in each node, the returned value under it.

import { html, nothing, svg } from 'lit-html';
import { count } from '../count.ts';
import { same } from '../engine.ts';
import type { TreeNode } from '../race.ts';
import type { Store } from '../store.ts';
import { pointer, type View } from './parts.ts';

const ROW = 46;

/** Leaves take the next free column; a parent sits over the middle of its children. */
function layOut(nodes: TreeNode[]): { column: number; row: number }[] {
  const places = nodes.map(() => ({ column: 0, row: 0 }));
  let leaves = 0;
  const place = (index: number, row: number): number => {
    const children = nodes.flatMap((node, child) =>
      node.parent === index ? place(child, row + 1) : [],
    );
    const column = children.length ? (Math.min(...children) + Math.max(...children)) / 2 : leaves++;
    places[index] = { column, row };
    return column;
  };
  if (nodes.length) place(0, 0);
  return places;
}

export function tree(store: Store, nodes: TreeNode[]): View {
  const half = 8 + 3.4 * Math.max(4, ...nodes.map(({ label }) => label.length));
  const pitch = 2 * half + 12;
  const points = layOut(nodes).map(
    ({ column, row }) => [(column + 0.5) * pitch, 12 + row * ROW] as const,
  );
  const width = Math.max(pitch, ...points.map(([x]) => x + pitch / 2));
  const height = Math.max(0, ...points.map(([, y]) => y + 28));

  const edges = nodes.map(({ parent }, index) => {
    const [from, to] = [points[parent ?? -1], points[index]];
    return from && to ? `M${from[0]} ${from[1] + 23}L${to[0]} ${to[1] - 10}` : '';
  });
  const shapes = nodes.map(({ square, label, kind, value, hidden, current, parent }, index) => {
    const point = pointer(store, square);
    const looks = [
      kind,
      value === null && 'open',
      current && 'current',
      same(square, store.pointed) && 'lit',
    ];
    const folded = parent !== null && hidden > 0;
    const under =
      value === null
        ? '?'
        : kind === 'call'
          ? `= ${value}${folded ? ' …' : ''}`
          : `${kind} ${value}`;
    return svg`<g class=${looks.filter(Boolean).join(' ')} transform="translate(${points[index]?.join()})" @pointerenter=${point} @pointerleave=${point}>
      <title>${folded ? `${count(hidden)} calls below are not drawn` : label}</title>
      <rect x=${-half} y="-10" width=${2 * half} height="20" rx=${kind === 'call' ? 10 : 2}/>
      <text y="4">${label}</text><text y="21" class="value">${under}</text></g>`;
  });
  const above = nodes[0]?.hidden;
  return html`<div class="heading"><b>Recursion tree</b> <span class="note">${above ? `${count(above)} more calls above` : nodes.length ? nothing : 'empty'}</span></div>
    <div class="tree"><svg role="img" aria-label="Recursion tree; the call stack below lists its open calls" viewBox="0 0 ${width} ${height}"
      .style=${`width:${width / 14}em`}><path d=${edges.join('')}/>${shapes}</svg></div>`;
}
