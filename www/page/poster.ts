// The panes with their titles and counts, on one canvas, for a slide.

import { cameraOf, Projection } from '../board/camera.ts';
import { readPalette, scratch } from '../board/palette.ts';
import { Pen } from '../board/pen.ts';
import { drawScene } from '../board/scene.ts';
import { count } from '../count.ts';
import type { At } from '../race.ts';
import type { Store } from '../store.ts';

const BOARD = 400;
const GAP = 16;
const HEAD = 44;
const FOOT = 98;

/** Returns a function that draws any step, always on the same canvas of `width` pixels. */
export function poster(store: Store, width: number): (at: At) => CanvasRenderingContext2D {
  const { lanes } = store;
  const palette = readPalette(store.host.shadowRoot as ShadowRoot);
  const zoom = width / (lanes.length * (BOARD + GAP) + GAP);
  const context = scratch(width, Math.round((HEAD + BOARD + FOOT) * zoom));
  const view = new Projection(cameraOf(store), BOARD, BOARD);

  /** Sets text from the left, wrapping it to the board's width. */
  const paragraph = (text: string, top: number, font: string, colour: string): void => {
    Object.assign(context, {
      font: `${font} ${palette.font}`,
      fillStyle: colour,
      textAlign: 'left',
    });
    const lines = [''];
    for (const word of text.split(/(?<!\(-?\d+,) /)) {
      const longer = `${lines.at(-1)} ${word}`.trim();
      if (context.measureText(longer).width > BOARD) lines.push(word);
      else lines[lines.length - 1] = longer;
    }
    for (const [index, line] of lines.entries()) context.fillText(line, 0, top + 18 * index);
  };

  return (at) => {
    context.resetTransform();
    context.fillStyle = palette.surface;
    context.fillRect(0, 0, width, context.canvas.height);
    for (const [index, lane] of lanes.entries()) {
      context.setTransform(zoom, 0, 0, zoom, (GAP + index * (BOARD + GAP)) * zoom, HEAD * zoom);
      context.save();
      context.beginPath();
      context.rect(0, 0, BOARD, BOARD);
      context.clip();
      drawScene(new Pen(context, view, palette), store, lane, at);
      context.restore();
      if (store.exercise) continue;

      const frame = lane.solved?.frame(at);
      const answer = frame?.finished ? `: ${lane.solved?.outline.answer}` : '';
      const counts = Object.entries(frame?.counts ?? {}).map(
        ([name, value]) => `${name} ${count(value)}`,
      );
      paragraph(lane.algorithm.name + answer, -14, '700 19px', palette.text);
      paragraph(counts.join(' · '), BOARD + 18, '14px', palette.muted);
      paragraph(frame?.narration ?? lane.objection ?? '', BOARD + 40, '14px', palette.text);
    }
    return context;
  };
}
