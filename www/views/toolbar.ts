// The row above the boards: the target, what a click does, the panels and the camera.

import { html, nothing } from 'lit-html';
import { toggleFullScreen, togglePanel, ZOOM_STEP, zoom } from '../actions.ts';
import type { Panel, Square } from '../api.d.ts';
import type { Session } from '../session.ts';
import type { Store, Tool } from '../store.ts';
import { field, iconButton, nameOf, select, toggleButton, type View } from './parts.ts';

const MODES: [string, string][] = [
  ['watch', 'Watch'],
  ['predict', 'Predict'],
  ['solve', 'Solve'],
];

/** A square as one would type it. */
export function typed(store: Store, square: Square): string {
  return nameOf(store, square).replace(/[()]/g, '');
}

export function toolbar(session: Session): View {
  const { store } = session;
  const { to, locked, mode, panels } = store.options;
  const isWatching = mode === 'watch';
  const tool = (name: Tool, label: string): View =>
    toggleButton(label, store.tool === name, () => store.set({ tool: name, inspected: undefined }));
  const panel = (name: Panel, label: string): View =>
    html`<button aria-expanded=${panels.includes(name)} @click=${() => togglePanel(session, name)}>${label}</button>`;
  const editing = panels.includes('editor')
    ? [tool('start', 'Move start'), tool('block', 'Block')]
    : [];

  return html`<div class="toolbar row" part="toolbar">
    ${field(store, 'Target', typed(store, to), locked ? undefined : (text) => session.aim(text))}
    ${
      isWatching && !locked
        ? html`<div class="segments" role="group" aria-label="What a click on a square does">${tool('target', 'Set target')}${tool('inspect', 'Inspect')}${editing}</div>${panel('editor', 'Problem')}`
        : nothing
    }
    ${isWatching ? panel('cost', 'Compare') : nothing}
    ${locked ? nothing : select('Mode', mode, MODES, (mode) => session.change({ mode }))}
    <div class="icons last">
      <span class="readout">${store.pointed ? nameOf(store, store.pointed) : nothing}</span>
      ${iconButton('zoomOut', 'Zoom out', () => zoom(store, 1 / ZOOM_STEP))}
      ${iconButton('zoomIn', 'Zoom in', () => zoom(store, ZOOM_STEP))}
      ${iconButton('fit', 'Fit the search', () => store.set({ camera: undefined }))}
      ${document.fullscreenEnabled ? iconButton('fullScreen', 'Full screen', () => toggleFullScreen(store)) : nothing}
    </div>
  </div>`;
}
