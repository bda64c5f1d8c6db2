// The recursion tree around the running call. Pointing at a node lights its square.

import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { same } from '../../base/geometry.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { type CaptionedNode, drawTree, layOutTree } from '../../draw/tree.ts';
import type { TreeNode } from '../../engine/index.ts';
import { pointer } from '../parts.ts';
import type { Template, View, Words } from '../view.ts';

/** The nodes, each with what is written under it. */
export function captioned(nodes: TreeNode[], words: Words): CaptionedNode[] {
  return nodes.map((node) => {
    const { kind, value, hidden, parent } = node;
    const key = `tree-${parent !== null && hidden > 0 ? 'folded' : kind}`;
    return { ...node, caption: value === null ? '?' : words.say(key, { value }) };
  });
}

/** The same drawing as an exported picture has. */
function picture(nodes: TreeNode[], { words, palette }: View): SVGElement {
  const { width, height } = layOutTree(nodes);
  const surface = new SvgSurface(width, height, palette.font);
  drawTree(captioned(nodes, words), surface, palette);
  return surface.root;
}

export function tree(view: View, nodes: TreeNode[]): Template {
  const { state, words, palette } = view;
  const { half, points, width, height } = layOutTree(nodes);
  const hoverAreas = nodes.map(({ square, label, hidden, parent }, index) => {
    const point = pointer(view, square);
    const isFolded = parent !== null && hidden > 0;
    return svg`<g class=${same(square, state.pointed?.square) ? 'lit' : nothing} transform="translate(${points[index]?.join()})" @pointerenter=${point} @pointerleave=${point}>
      <title>${isFolded ? words.say('tree-below', { count: hidden }) : label}</title>
      <rect x=${-half} y="-10" width=${2 * half} height="20" rx="6"/></g>`;
  });
  const above = nodes[0]?.hidden;
  const note = above
    ? words.say('tree-above', { count: above })
    : nodes.length
      ? nothing
      : words.say('list-size', { count: 0 });
  return html`<div class="heading"><b>${words.say('tree')}</b> <span class="note">${note}</span></div>
    <div class="tree"><svg role="img" aria-label=${words.say('tree-picture')} viewBox="0 0 ${width} ${height}" preserveAspectRatio="xMidYMin"
      .style=${`--width:${width / 14}em;--height:${height / 14}em`}>${guard([nodes, palette, words], () => picture(nodes, view))}${hoverAreas}</svg></div>`;
}
