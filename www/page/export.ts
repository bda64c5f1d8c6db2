// The export dialog: a PNG of this step, or a GIF of the run.

import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { html, nothing } from 'lit-html';
import type { Session } from '../session.ts';
import type { Store } from '../store.ts';
import { byId, download, showDialog } from './dom.ts';
import { poster } from './poster.ts';

/** A longer run is sampled evenly. */
const MAX_FRAMES = 80;
const FRAME_MS = 250;
const LAST_FRAME_MS = 2500;

function savePng(store: Store): void {
  const { step } = store.dial;
  const width = Math.min(3840, 1600 * store.lanes.length);
  const { canvas } = poster(store, width)({ step, tries: store.tries });
  canvas.toBlob((blob) => blob && download(`knight-moves-step-${step}.png`, blob));
}

/** Yields the share done after each frame, so that the caller can let the page breathe. */
function* encodeGif(store: Store): Generator<number, Blob> {
  const draw = poster(store, Math.min(1280, 560 * store.lanes.length));
  const steps = store.dial.end;
  const last = Math.min(steps, MAX_FRAMES - 1);
  const gif = GIFEncoder();
  for (let frame = 0; frame <= last; frame++) {
    const context = draw({ step: last && Math.round((frame * steps) / last) });
    const { data, width, height } = context.getImageData(
      0,
      0,
      context.canvas.width,
      context.canvas.height,
    );
    const palette = quantize(data, 128);
    const delay = frame === last ? LAST_FRAME_MS : FRAME_MS;
    gif.writeFrame(applyPalette(data, palette), width, height, { palette, delay });
    yield (frame + 1) / (last + 1);
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: 'image/gif' });
}

export function openExport(session: Session): void {
  const { store } = session;
  const dialog = byId<HTMLDialogElement>('export');
  let job: { frames: Generator<number, Blob>; done: number } | undefined;
  session.pause();

  const saveGif = async (): Promise<void> => {
    const [mine, { race }] = [{ frames: encodeGif(store), done: 0 }, store];
    job = mine;
    while (job === mine && dialog.open && store.race === race) {
      const next = mine.frames.next();
      if (next.done) {
        download('knight-moves.gif', next.value);
        break;
      }
      mine.done = next.value;
      show();
      await new Promise((resolve) => setTimeout(resolve));
    }
    if (job === mine) cancel();
  };
  const cancel = (): void => {
    job = undefined;
    if (dialog.open) show();
  };
  const show = (): void =>
    showDialog(
      dialog,
      html`<div class="line"><b>This step</b><button ?disabled=${!store.race} @click=${() => savePng(store)}>Save PNG</button></div>
        <p>Sharp enough to fill a slide.</p>
        <div class="line"><b>The whole run</b>
          ${job ? html`<progress aria-label="GIF progress" .value=${job.done}></progress>` : nothing}
          <button ?disabled=${!store.race || !!store.exercise} @click=${job ? cancel : saveGif}>${job ? 'Cancel' : 'Save GIF'}</button></div>
        <p>${store.exercise ? 'Not during an exercise.' : `A run of more than ${MAX_FRAMES} steps is sampled.`}</p>`,
    );
  show();
}
