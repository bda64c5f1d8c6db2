// Where the nodes of a tree go, a level to a row, and how much of each there is room to show.

import { clamp, type Point } from '../base/geometry.ts';
import type { Tree, TreeNode } from '../engine/index.ts';

export interface Size {
  width: number;
  height: number;
}

export interface PlacedNode extends TreeNode {
  at: Point;
  /** Half its width, when its label is inside it. */
  half: number;
  /** Its label is inside it, beside a dot, or left off. */
  look: 'pill' | 'named' | 'dot';
}

export interface TreeLayout extends Size {
  nodes: PlacedNode[];
  /** From one leaf to the next, and from one row to the next. */
  pitch: number;
  row: number;
  isOfCalls: boolean;
  hasCaptions: boolean;
  /** The depths that are written down the left edge, each with its height. */
  levels: [depth: number, y: number][];
}

/** Half the height of a node with its label inside. */
export const PILL = 10;
const TOP = PILL + 2;
const CAPTION = 16;
/** The height of a row: at most, and the least for captions, for pills and for any label. */
const ROW = { most: 58, calls: 46, captioned: 42, pill: 25, named: 10.5 };
const LETTER = 6.8;

/** Leaves take the next free column; a parent sits over the middle of its children. */
function columnsOf(nodes: TreeNode[]): [columns: number[], leaves: number] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries()) children[parent ?? -1]?.push(index);
  const columns: number[] = [];
  let leaves = 0;
  const place = (index: number): number => {
    const below = children[index]?.map(place) ?? [];
    columns[index] = below.length ? (Math.min(...below) + Math.max(...below)) / 2 : leaves++;
    return columns[index];
  };
  for (const [index, { parent }] of nodes.entries()) if (parent === null) place(index);
  return [columns, Math.max(1, leaves)];
}

/** A search tree is fitted to the room. A tree of calls has one size, since all of it must be read. */
export function layOutTree({ nodes, isOfCalls }: Tree, room: Size): TreeLayout {
  const [columns, leaves] = columnsOf(nodes);
  const rows: number[] = [];
  for (const { parent } of nodes) rows.push(parent === null ? 0 : (rows[parent] ?? 0) + 1);
  const lastRow = Math.max(0, ...rows);
  const letters = Math.max(isOfCalls ? 4 : 2, ...nodes.map(({ label }) => label.length));
  const half = (isOfCalls ? 8 : 5) + (LETTER * letters) / 2;

  // Two trees that begin at different depths share no scale.
  const [top = 0, ...others] = nodes.flatMap(({ parent, depth }) => (parent === null ? depth : []));
  const hasLevels = !isOfCalls && nodes.length > 0 && others.every((depth) => depth === top);
  const margin = hasLevels ? 8 + LETTER * String(top + lastRow).length : 0;
  const across = room.width - margin - 2 * half;
  const pitch = isOfCalls
    ? 2 * half + 4
    : clamp(across / Math.max(1, leaves - 1), 2, 2 * half + 30);
  const row = isOfCalls
    ? ROW.calls
    : clamp((room.height - 2 * TOP - CAPTION) / Math.max(1, lastRow), 2, ROW.most);
  const span = (leaves - 1) * pitch;
  const left = margin + half + (isOfCalls ? 2 : Math.max(0, across - span) / 2);

  const placed = nodes.map((node, index): PlacedNode => {
    const [column = 0, level = 0] = [columns[index], rows[index]];
    const beside = columns.filter((_, other) => other !== index && rows[other] === level);
    const gap = pitch * Math.min(...beside.map((other) => Math.abs(other - column)));
    const at: Point = [left + column * pitch, TOP + level * row];
    const isNamed = row >= ROW.named && gap >= 2 * half + 8 && at[0] + 2 * half <= room.width;
    const look = row >= ROW.pill && gap >= 2 * half + 1 ? 'pill' : isNamed ? 'named' : 'dot';
    return { ...node, at, half, look };
  });
  const stride = row >= 13 ? 1 : 5;
  const levels = Array.from(
    { length: hasLevels ? lastRow + 1 : 0 },
    (_, level): [number, number] => [top + level, TOP + level * row],
  );
  return {
    nodes: placed,
    pitch,
    row,
    isOfCalls,
    hasCaptions: row >= ROW.captioned,
    levels: levels.filter(([depth]) => depth % stride === 0),
    width: isOfCalls ? span + 2 * half + 4 : room.width,
    height: 2 * TOP + CAPTION + lastRow * row,
  };
}
