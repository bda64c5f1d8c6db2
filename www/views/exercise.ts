// The card that sets an exercise, takes its answers and gives the feedback.

import { html, nothing } from 'lit-html';
import type { KnightEvents } from '../api.d.ts';
import { Predict, type Solve, startExercise } from '../exercise.ts';
import type { Session } from '../session.ts';
import type { Store } from '../store.ts';
import { routeText } from './inspector.ts';
import { copyButton, nameOf, pointer, prose, type View } from './parts.ts';

interface Card {
  heading: string;
  prompt: string;
  /** Whether the feedback is praise, if it is either. */
  correct?: boolean;
  feedback?: string;
  body?: unknown;
  actions: unknown;
}

export function exercise(session: Session): View {
  const { store } = session;
  if (!store.exercise) return nothing;
  const card =
    store.exercise instanceof Predict
      ? predict(session, store.exercise)
      : solve(session, store.exercise);
  const tone = card.correct === undefined ? '' : card.correct ? 'right' : 'wrong';

  // The button that was pressed may be gone after the redraw, and the focus must not go with it.
  const keepFocus = ({ currentTarget, target }: Event): void => {
    if (!(target instanceof HTMLButtonElement)) return;
    const panel = currentTarget as HTMLElement;
    store.pointed = undefined;
    store.draw();
    const fallback =
      panel.querySelector('.choices :enabled') ?? panel.querySelector('.actions button');
    if (!target.isConnected || target.disabled)
      (fallback as HTMLElement).focus({ preventScroll: true });
  };
  return html`<div class="panel exercise" part="exercise" @click=${keepFocus}>
    <p class="note">${card.heading}</p>
    <p class="prompt" aria-live="polite">${prose(card.prompt)}</p>
    ${card.body}
    <p class="feedback ${tone}" aria-live="polite">${prose(card.feedback ?? '')}</p>
    <div class="row actions">${card.actions}</div>
  </div>`;
}

function action(label: string, act: () => void, isMain = false): View {
  return html`<button class=${isMain ? 'primary' : ''} @click=${act}>${label}</button>`;
}

function ending(session: Session, result: KnightEvents['knight-score']): View {
  const again = action('Try again', () => startExercise(session), true);
  return html`${again}${copyButton(session.store, 'Copy result', result.text)}`;
}

function predict(session: Session, quiz: Predict): Card {
  const { asked, judgement, result, questions } = quiz;
  if (result) {
    const prompt = `Your score: ${result.score} of ${result.total}.`;
    return { heading: 'Finished', prompt, actions: ending(session, result) };
  }
  if (!asked) {
    const prompt =
      quiz.lane.objection ?? 'This search takes no step, so there is nothing to predict.';
    return { heading: 'No questions', prompt, actions: nothing };
  }
  const { topic, prompt } = asked.question;
  const isLast = quiz.position + 1 === questions.length;
  const check = topic === 'adds' ? action('Check', () => quiz.submit(), true) : nothing;
  const opening = judgement?.revealed
    ? 'The answer:'
    : judgement?.correct
      ? '✓ Right.'
      : '✗ Not quite.';
  return {
    heading: `Question ${quiz.position + 1} of ${questions.length} · score ${quiz.score}`,
    prompt,
    correct: judgement?.revealed ? undefined : judgement?.correct,
    feedback: judgement && `${opening} ${judgement.feedback}`,
    body: choices(session.store, quiz),
    actions: judgement
      ? action(isLast ? 'See my score' : 'Next question', () => quiz.next(), true)
      : html`${check}${action('Show me', () => quiz.reveal())}`,
  };
}

function choices(store: Store, quiz: Predict): View {
  const { asked, judgement, picked } = quiz;
  const isSet = asked?.question.topic === 'adds';
  const buttons = asked?.question.choices.map(({ label, square, badge, correct }, index) => {
    const isPicked = picked.includes(index);
    const tone = judgement && (correct ? 'right' : isPicked && 'wrong');
    const point = square ? pointer(store, square) : undefined;
    return html`<button class=${tone || ''} ?disabled=${!!judgement} aria-pressed=${isSet ? isPicked : nothing}
      @click=${() => quiz.choose(index)} @pointerenter=${point} @pointerleave=${point}>${isSet ? html`<small>${badge}</small> ` : nothing}${label}</button>`;
  });
  return html`<div class="row choices" role="group" aria-label="Answers">${buttons}</div>`;
}

function solve(session: Session, attempt: Solve): Card {
  const { store } = session;
  const { route, review, result, shortest } = attempt;
  const heading = `Beat the search · moves so far: ${route.length - 1}`;
  const prompt = `Take the ${store.race?.problem.piece} to ${nameOf(store, store.options.to)} in as few moves as you can.`;
  if (review && result) {
    const best = html`<p class="route best"><b>A shortest route:</b> ${routeText(store, shortest)}</p>`;
    const body = html`<p class="route"><b>Your route:</b> ${routeText(store, route)}</p>${shortest.length ? best : nothing}`;
    return {
      heading,
      prompt,
      body,
      correct: review.correct,
      feedback: review.verdict,
      actions: ending(session, result),
    };
  }
  const buttons = attempt.moves.map((square) => {
    const point = pointer(store, square);
    return html`<button @click=${() => attempt.click(square)} @pointerenter=${point} @pointerleave=${point}>${nameOf(store, square)}</button>`;
  });
  return {
    heading,
    prompt,
    feedback: attempt.hint,
    body: attempt.arrived
      ? nothing
      : html`<p class="note">Click a dot on the board, or choose the next square here:</p><div class="row choices" role="group" aria-label="Moves">${buttons}</div>`,
    actions: attempt.arrived
      ? action('Already there', () => attempt.finish(), true)
      : html`${action('Undo', () => attempt.undo())}${action('There is no route', () => attempt.finish())}${action('Show me', () => attempt.finish(true))}`,
  };
}
