// The search tree, or the recursion tree. Pointing at a node lights its square, and the other way round.

import { html, nothing, svg } from 'lit-html';
import { guard } from 'lit-html/directives/guard.js';
import { clamp, same } from '../../base/geometry.ts';
import { SvgSurface } from '../../draw/svg.ts';
import { drawPill, drawTree, type TreeStyle } from '../../draw/tree.ts';
import { layOutTree, PILL, type PlacedNode, type TreeLayout } from '../../draw/tree-layout.ts';
import type { Run, Tree } from '../../engine/index.ts';
import { isFigure } from '../../model/state.ts';
import { atOf } from '../../model/timeline.ts';
import { fitted, following, type Room } from '../fitted.ts';
import { pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';

/** The size of type that a tree is drawn for, and the room that it assumes until it has been measured. */
const EM = 14;
const USUAL_ROOM: Room = { width: 420, height: 260, em: EM };
/** A tree of calls is scaled between these, so that its labels can be read. Past that it scrolls. */
const SCALE = { least: 0.88, most: 1.25 };

export const titleOf = ({ isOfCalls }: Tree): string => (isOfCalls ? 'tree' : 'search-tree');

export function styleOf({ palette, words }: View, run: Run): TreeStyle {
  const route = run.isLonger ? palette.wrong : palette.target;
  return { palette, route, say: (caption) => words.say(caption) };
}

function picture(
  { width, height }: TreeLayout,
  font: string,
  draw: (on: SvgSurface) => void,
): SVGElement {
  const surface = new SvgSurface(width, height, font);
  draw(surface);
  return surface.root;
}

/** The nodes of the square that is pointed at or, if that is folded away, the one that it is under. */
function litNodes({ state }: View, run: Run, nodes: PlacedNode[]): PlacedNode[] {
  const pointed = state.pointed?.square;
  const own = nodes.filter(({ square }) => same(square, pointed));
  if (own.length || !pointed || run.recurses) return own;
  const route = new Set(run.routeTo(atOf(state, run), pointed)?.squares.map(String));
  return nodes.filter(({ square }) => route.has(String(square))).slice(-1);
}

function drawing(view: View, run: Run, tree: Tree, room: Room): Template {
  const { words, palette } = view;
  const zoom = Math.max(1, room.em / EM);
  const layout = layOutTree(tree, { width: room.width / zoom, height: room.height / zoom });
  const { nodes, width, height, pitch, row } = layout;
  const fit = Math.min(room.width / width, room.height / height);
  const scale = tree.isOfCalls ? clamp(fit, SCALE.least, SCALE.most * zoom) : zoom;
  const [style, lit] = [styleOf(view, run), litNodes(view, run, nodes)];

  const hoverAreas = nodes.map((node) => {
    const { square, label, folded, at, look, half, isCurrent } = node;
    const point = pointer(view, square);
    const [x, y] =
      look === 'pill' ? [half, PILL] : [Math.min(pitch / 2, half), Math.min(row / 2, PILL)];
    return svg`<g class="node ${lit.includes(node) ? 'lit' : ''} ${isCurrent ? 'current' : ''}" transform="translate(${at.join()})" @pointerenter=${point} @pointerleave=${point}>
      <title>${folded ? `${label}: ${words.say(folded)}` : label}</title>
      <rect x=${-x} y=${-y} width=${2 * x} height=${2 * y + (isCurrent && tree.isOfCalls ? 14 : 0)}/></g>`;
  });
  const lights = picture(layout, palette.font, (surface) => {
    for (const node of lit) {
      const [[x, y], { half }] = [node.at, node];
      drawPill(node, surface, style);
      const ring = { stroke: palette.text, width: 2.5 };
      surface.rect([x - half - 1, y - PILL - 1, 2 * half + 2, 2 * PILL + 2], ring, PILL);
    }
  });
  const rows = new Set(nodes.map(({ at }) => at[1])).size;
  const name = words.say(tree.isOfCalls ? 'tree-picture' : 'search-tree-picture', {
    count: nodes.length,
    rows,
  });
  return html`<svg role="img" aria-label=${name} viewBox="0 0 ${width} ${height}" width=${Math.floor(scale * width)} height=${Math.floor(scale * height)}>${guard(
    [tree, room, palette, words],
    () => picture(layout, palette.font, (surface) => drawTree(layout, surface, style)),
  )}${lights}${hoverAreas}</svg>`;
}

/** The tree under its heading, for a panel of its own or as a part of another. */
export function tree(view: View, run: Run): Template {
  const { state, words } = view;
  const shown = run.tree(atOf(state, run));
  const note = shown.nodes.length
    ? shown.note && words.say(shown.note)
    : words.say('list-size', { count: 0 });
  const canScroll = shown.isOfCalls && !isFigure(state);
  return html`<div class="heading"><b>${words.say(titleOf(shown))}</b> <span class="note">${note}</span></div>
    <div class="tree ${shown.isOfCalls ? 'scroll' : ''}" tabindex=${canScroll ? 0 : nothing} role=${canScroll ? 'group' : nothing} aria-label=${canScroll ? words.say('tree') : nothing}
      ${following('.current', [shown])}>${fitted((room = USUAL_ROOM) => drawing(view, run, shown, room))}</div>`;
}
