// The export dialog: a picture of this step, or a GIF of the run.

import { html, nothing } from 'lit-html';
import { pace } from '../engine/jobs.ts';
import { dialOf } from '../model/timeline.ts';
import { posterSvg } from '../ui/poster.ts';
import { type Dialog, download } from './dialog.ts';
import { gif, MAX_FRAMES, still } from './pictures.ts';

export const exporting: Dialog = ({ session, screen, words, refresh, signal }) => {
  let encoding: { stop: AbortController; share: number } | undefined;
  signal.addEventListener('abort', () => encoding?.stop.abort());
  const fileName = (kind: string): string =>
    `knight-moves-step-${dialOf(session.state).step}.${kind}`;

  let isPainting = false;
  const savePng = async (): Promise<void> => {
    if (isPainting) return;
    const name = fileName('png');
    isPainting = true;
    refresh();
    try {
      const canvas = await pace(still(screen.view));
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      if (blob) download(name, blob);
    } finally {
      isPainting = false;
      refresh();
    }
  };
  const saveSvg = (): void =>
    download(fileName('svg'), new Blob([posterSvg(screen.view)], { type: 'image/svg+xml' }));

  const saveGif = async (): Promise<void> => {
    const [mine, { view }] = [{ stop: new AbortController(), share: 0 }, screen];
    // The runs that it reads are freed when a new race comes.
    const unsubscribe = session.subscribe(
      ({ race }) => race === view.state.race || mine.stop.abort(),
    );
    const onProgress = (share: number): void => {
      mine.share = share;
      refresh();
    };
    encoding = mine;
    try {
      download('knight-moves.gif', await pace(gif(view), { signal: mine.stop.signal, onProgress }));
    } catch (error) {
      if (!mine.stop.signal.aborted) throw error;
    } finally {
      unsubscribe();
      encoding = undefined;
      refresh();
    }
  };

  return () => {
    const { race, phase, exercise } = session.state;
    const isWaiting = !race || phase !== 'shown';
    return html`<div class="line"><b>${words.say('export-step')}</b>
        ${isPainting ? html`<progress aria-label=${words.say('working')}></progress>` : nothing}
        <button ?disabled=${isWaiting} @click=${savePng}>${words.say('export-png')}</button>
        <button ?disabled=${isWaiting} @click=${saveSvg}>${words.say('export-svg')}</button></div>
      <p>${words.say('export-step-note')}</p>
      <div class="line"><b>${words.say('export-run')}</b>
        ${encoding ? html`<progress aria-label=${words.say('export-progress')} .value=${encoding.share}></progress>` : nothing}
        <button ?disabled=${isWaiting || !!exercise} @click=${encoding ? () => encoding?.stop.abort() : saveGif}>${words.say(encoding ? 'cancel' : 'export-gif')}</button></div>
      <p>${exercise ? words.say('export-run-exercise') : words.say('export-run-note', { frames: MAX_FRAMES })}</p>`;
  };
};
