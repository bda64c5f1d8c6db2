// The export dialog: a picture of this step, or a GIF of the run.

import { html, nothing } from 'lit-html';
import { runInSlices } from '../engine/jobs.ts';
import { sliderOf } from '../model/timeline.ts';
import { posterSvg } from '../ui/poster.ts';
import { type Dialog, download } from './dialog.ts';
import { gif, MAX_FRAMES, png } from './pictures.ts';

export const exporting: Dialog = ({ session, screen, words, refresh, signal }) => {
  let isSavingPng = false;
  /** The GIF that is being made. */
  let encoding: { stop: AbortController; share: number } | undefined;
  const cancelGif = (): void => encoding?.stop.abort();
  signal.addEventListener('abort', cancelGif);

  const stillName = (kind: string): string =>
    `knight-moves-step-${sliderOf(session.state).step}.${kind}`;

  const saveSvg = (): void =>
    download(stillName('svg'), new Blob([posterSvg(screen.view)], { type: 'image/svg+xml' }));

  const savePng = async (): Promise<void> => {
    if (isSavingPng) return;
    const [name, picture] = [stillName('png'), png(screen.view)];
    isSavingPng = true;
    refresh();
    const blob = await picture;
    isSavingPng = false;
    refresh();
    if (blob) download(name, blob);
  };

  const saveGif = async (): Promise<void> => {
    const [mine, { view }] = [{ stop: new AbortController(), share: 0 }, screen];
    // The runs that it reads are freed when a new race comes.
    const unsubscribe = session.subscribe(({ race }) => race === view.state.race || cancelGif());
    const onProgress = (share: number): void => {
      mine.share = share;
      refresh();
    };
    encoding = mine;
    try {
      download(
        'knight-moves.gif',
        await runInSlices(gif(view), { signal: mine.stop.signal, onProgress }),
      );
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
    return html`<div class="line"><b>${words.say('export-step')}</b>${isSavingPng ? html`<progress aria-label=${words.say('working')}></progress>` : nothing}
        <button ?disabled=${isWaiting} @click=${savePng}>${words.say('export-png')}</button>
        <button ?disabled=${isWaiting} @click=${saveSvg}>${words.say('export-svg')}</button></div>
      <p>${words.say('export-step-note')}</p>
      <div class="line"><b>${words.say('export-run')}</b>${encoding ? html`<progress aria-label=${words.say('export-progress')} .value=${encoding.share}></progress>` : nothing}
        <button ?disabled=${isWaiting || !!exercise} @click=${encoding ? cancelGif : saveGif}>${words.say(encoding ? 'cancel' : 'export-gif')}</button></div>
      <p>${exercise ? words.say('export-run-exercise') : words.say('export-run-note', { frames: MAX_FRAMES })}</p>`;
  };
};
