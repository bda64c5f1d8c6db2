// The controls of the clock.

import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { prefersReducedMotion } from '../../control/playback.ts';
import { lanesOf } from '../../model/state.ts';
import { captionStops, type Span, sliderOf } from '../../model/timeline.ts';
import { iconButton } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { more, speed } from './more.ts';

/** About the share of a wide timeline that one letter of a label takes. */
const LETTER = { wide: 0.009, medium: 0.022, narrow: Infinity };

/** A slider's own PageDown goes down, which is against the way that a presenter's remote means it. */
function ignorePageKeys(event: KeyboardEvent): void {
  if (event.key.startsWith('Page')) event.preventDefault();
}

export function transport(view: View): Template {
  const { session, state, words, layout } = view;
  const { playback } = session;
  const { controls, loop, autoplay } = state.options;
  if (state.exercise) return nothing;
  const toggle = playback.isPlaying ? 'pause' : 'play';
  const play = iconButton(toggle, words.say(toggle), () => playback.toggle());
  if (!controls) {
    // A loop that may not start by itself needs a way to be started.
    const isHeld = loop && autoplay && prefersReducedMotion();
    return isHeld ? html`<div class="transport" part="controls">${play}</div>` : nothing;
  }

  const slider = sliderOf(state);
  const stops = captionStops(state);
  // Captions are counted from 1, and steps from 0.
  const shown = stops
    ? { start: 1, step: stops.findLastIndex((stop) => stop <= slider.step) + 1, end: stops.length }
    : slider;
  const onSlide = (event: Event): void => {
    const value = (event.target as HTMLInputElement).valueAsNumber;
    playback.jump(stops?.[value - 1] ?? value);
  };
  const isBare = controls === 'steps' || !!stops;
  const position = (step: number): string =>
    words.say(isBare ? 'position-short' : 'position', { step, end: shown.end });

  return html`<div class="transport" part="controls">
    ${iconButton('back', words.say('step-back'), () => playback.advance(false), slider.step === slider.start)}
    ${play}
    ${iconButton('forward', words.say('step-forward'), () => playback.advance(true), slider.step === slider.end)}
    <div class="timeline" .style=${`--at:${shareOf(shown, shown.step)}`}>${stops ? nothing : finishes(view, slider)}
      <input type="range" aria-label=${words.say('step')} min=${shown.start} max=${shown.end} .value=${live(String(shown.step))} @input=${onSlide} @keydown=${ignorePageKeys}>
    </div>
    <span class="position" data-widest=${position(shown.end)}>${position(shown.step)}</span>
    ${controls === true ? html`${layout.width === 'narrow' ? nothing : speed(view)}${more(view)}` : nothing}
  </div>`;
}

function shareOf({ start, end }: Span, step: number): number {
  return end > start ? (step - start) / (end - start) : 1;
}

/** A tick where each search ends, with its name where there is room. */
function finishes({ state, words, layout }: View, span: Span): Template[] {
  const ends = lanesOf(state)
    .flatMap(({ shortName, run }) =>
      run ? [{ shortName, at: shareOf(span, run.result.steps) }] : [],
    )
    .sort((a, b) => a.at - b.at);
  if (ends.length < 2) return [];
  const taken = [0, 0];
  return ends
    .filter(({ at }) => at >= 0 && at <= 1)
    .map(({ shortName, at }) => {
      const name = words.say(shortName);
      const width = (name.length + 1) * LETTER[layout.width];
      // A name is shifted by its tick's share, so that none sticks out at either end.
      const row = taken.findIndex((right) => at - at * width >= right);
      if (row >= 0) taken[row] = at + (1 - at) * width;
      const label = html`<span class=${row ? 'above' : nothing}>${name}</span>`;
      return html`<i class="finish" .style=${`--at:${at}`} aria-hidden="true">${row < 0 ? nothing : label}</i>`;
    });
}
