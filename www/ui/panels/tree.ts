// The recursion tree around the running call: arguments in each node, the returned value under it.

import { html, nothing, svg } from 'lit-html';
import { same } from '../../base/geometry.ts';
import { layOutTree } from '../../draw/tree.ts';
import type { TreeNode } from '../../engine/index.ts';
import { pointer } from '../parts.ts';
import type { Template, View, Words } from '../view.ts';

/** What is written under a node. */
export function captionOfNode({ kind, value, hidden, parent }: TreeNode, words: Words): string {
  if (value === null) return '?';
  return words.say(`tree-${parent !== null && hidden > 0 ? 'folded' : kind}`, { value });
}

export function tree(view: View, nodes: TreeNode[]): Template {
  const { state, words } = view;
  const { half, points, edges, width, height } = layOutTree(nodes);
  const shapes = nodes.map((node, index) => {
    const { square, label, kind, value, hidden, current, parent } = node;
    const point = pointer(view, square);
    const isLit = same(square, state.pointed?.square);
    const looks = [kind, value === null && 'open', current && 'current', isLit && 'lit'];
    const isFolded = parent !== null && hidden > 0;
    return svg`<g class=${looks.filter(Boolean).join(' ')} transform="translate(${points[index]?.join()})" @pointerenter=${point} @pointerleave=${point}>
      <title>${isFolded ? words.say('tree-below', { count: hidden }) : label}</title>
      <rect x=${-half} y="-10" width=${2 * half} height="20" rx=${kind === 'call' ? 10 : 2}/>
      <text y="4">${label}</text><text y="21" class="value">${captionOfNode(node, words)}</text></g>`;
  });
  const above = nodes[0]?.hidden;
  const note = above
    ? words.say('tree-above', { count: above })
    : nodes.length
      ? nothing
      : words.say('list-size', { count: 0 });
  return html`<div class="heading"><b>${words.say('tree')}</b> <span class="note">${note}</span></div>
    <div class="tree"><svg role="img" aria-label=${words.say('tree-picture')} viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMidYMin"
      .style=${`--width:${width / 14}em;--height:${height / 14}em`}><path d=${edges.map((ends) => `M${ends.join('L')}`).join('')}/>${shapes}</svg></div>`;
}
