// The export dialog: a picture of this step, or a GIF of the run.

import { html, nothing } from 'lit-html';
import { type Job, pace } from '../engine/jobs.ts';
import { dialOf } from '../model/timeline.ts';
import { posterSvg } from '../ui/poster.ts';
import type { Template, View } from '../ui/view.ts';
import { type Dialog, download } from './dialog.ts';
import { gif, MAX_FRAMES, still } from './pictures.ts';

export const exporting: Dialog = ({ session, screen, words, refresh, signal }) => {
  /** The files that are being made. */
  const making = new Map<unknown, { stop: AbortController; share: number }>();
  const cancelGif = (): void => making.get(gif)?.stop.abort();
  // A still takes only a moment, so it is saved even if the dialog is closed at once.
  signal.addEventListener('abort', cancelGif);

  const save = async (
    name: string,
    make: (view: View) => Job<Blob | Promise<Blob>>,
  ): Promise<void> => {
    if (making.has(make)) return;
    const [mine, { view }] = [{ stop: new AbortController(), share: 0 }, screen];
    // The runs that it reads are freed when a new race comes.
    const unsubscribe = session.subscribe(
      ({ race }) => race === view.state.race || mine.stop.abort(),
    );
    const onProgress = (share: number): void => {
      mine.share = share;
      refresh();
    };
    making.set(make, mine);
    try {
      download(name, await pace(make(view), { signal: mine.stop.signal, onProgress }));
    } catch (error) {
      if (!mine.stop.signal.aborted) throw error;
    } finally {
      unsubscribe();
      making.delete(make);
      refresh();
    }
  };
  const stillName = (kind: string): string =>
    `knight-moves-step-${dialOf(session.state).step}.${kind}`;
  const savePng = (): unknown => save(stillName('png'), still);
  const saveGif = (): unknown => save('knight-moves.gif', gif);
  const saveSvg = (): void =>
    download(stillName('svg'), new Blob([posterSvg(screen.view)], { type: 'image/svg+xml' }));

  const progress = (make: unknown, label: string): Template =>
    making.has(make)
      ? html`<progress aria-label=${words.say(label)} .value=${making.get(make)?.share}></progress>`
      : nothing;

  return () => {
    const { race, phase, exercise } = session.state;
    const isWaiting = !race || phase !== 'shown';
    return html`<div class="line"><b>${words.say('export-step')}</b>${progress(still, 'working')}
        <button ?disabled=${isWaiting} @click=${savePng}>${words.say('export-png')}</button>
        <button ?disabled=${isWaiting} @click=${saveSvg}>${words.say('export-svg')}</button></div>
      <p>${words.say('export-step-note')}</p>
      <div class="line"><b>${words.say('export-run')}</b>${progress(gif, 'export-progress')}
        <button ?disabled=${isWaiting || !!exercise} @click=${making.has(gif) ? cancelGif : saveGif}>${words.say(making.has(gif) ? 'cancel' : 'export-gif')}</button></div>
      <p>${exercise ? words.say('export-run-exercise') : words.say('export-run-note', { frames: MAX_FRAMES })}</p>`;
  };
};
