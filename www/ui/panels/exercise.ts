// The card that sets an exercise, takes its answers and gives the feedback.

import { html, nothing } from 'lit-html';
import { same } from '../../base/geometry.ts';
import { type Message, message, paragraph } from '../../base/messages.ts';
import type { Question, Race } from '../../engine/index.ts';
import {
  hereOf,
  type Outcome,
  type Predict,
  questionOf,
  resultOf,
  type Score,
  type Solve,
  scoreOf,
} from '../../model/exercise.ts';
import { lanesOf } from '../../model/state.ts';
import { button, copyButton, nameOf, pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';
import { routeText } from './inspector.ts';

interface Card {
  heading: Message;
  prompt: Message;
  outcome?: Outcome;
  feedback?: Message;
  body?: unknown;
  actions?: unknown;
}

export function exercise(view: View): Template {
  const { state, words } = view;
  const { exercise, race } = state;
  if (!exercise || !race) return nothing;
  const card = exercise.mode === 'predict' ? predict(view, exercise) : solve(view, exercise, race);
  return html`<div class="panel exercise" part="exercise">
    <p class="note">${words.say(card.heading)}</p>
    <p class="prompt" aria-live="polite">${words.prose(card.prompt)}</p>
    ${card.body}
    <p class="feedback ${card.outcome}" aria-live="polite">${card.feedback ? words.prose(card.feedback) : nothing}</p>
    <div class="row actions">${card.actions}</div>
  </div>`;
}

function ending(view: View, { text }: Score): Template {
  const { session, words } = view;
  return html`${button(words.say('try-again'), () => session.exercising.restart(), 'primary')}${copyButton(view, words.say('copy-result'), words.say(text))}`;
}

function predict(view: View, quiz: Predict): Card {
  const { session, state, words } = view;
  const { exercising } = session;
  const [question, result] = [questionOf(quiz), resultOf(quiz, state.options)];
  if (result) {
    const prompt = message('quiz-score', { score: result.score, total: result.total });
    return { heading: message('quiz-finished'), prompt, actions: ending(view, result) };
  }
  if (!question) {
    return {
      heading: message('quiz-empty'),
      prompt: lanesOf(state)[0]?.objection ?? message('quiz-no-steps'),
    };
  }
  const [number, total, outcome] = [
    quiz.position + 1,
    quiz.questions.length,
    quiz.outcomes[quiz.position],
  ];
  const check = question.isSet
    ? button(words.say('check'), () => exercising.check(), 'primary')
    : nothing;
  return {
    heading: message('quiz-progress', { number, total, score: scoreOf(quiz) }),
    prompt: question.prompt,
    outcome,
    feedback: quiz.feedback && message(`feedback-${outcome}`, { feedback: quiz.feedback }),
    body: choices(view, quiz, question),
    actions: outcome
      ? button(
          words.say(number === total ? 'see-score' : 'next-question'),
          () => exercising.next(),
          'primary',
        )
      : html`${check}${button(words.say('show-me'), () => exercising.reveal())}`,
  };
}

function choices(
  view: View,
  { feedback, picked }: Predict,
  { choices, isSet }: Question,
): Template {
  const { session, words } = view;
  const buttons = choices.map(({ label, square, tag, correct }, index) => {
    const [isPicked, point] = [picked.includes(index), pointer(view, square)];
    const tone = feedback && (correct ? 'right' : isPicked && 'wrong');
    return html`<button class=${tone || nothing} ?disabled=${!!feedback} aria-pressed=${isSet ? isPicked : nothing} @click=${() => session.exercising.choose(index)}
      @pointerenter=${point} @pointerleave=${point}>${isSet && tag ? html`<small>${words.say(tag)}</small> ` : nothing}${words.say(label)}</button>`;
  });
  return html`<div class="row choices" role="group" aria-label=${words.say('answers')}>${buttons}</div>`;
}

function solve(view: View, attempt: Solve, { board }: Race): Card {
  const { session, state, words } = view;
  const { exercising } = session;
  const { route, review } = attempt;
  const heading = message('solve-progress', { moves: route.length - 1 });
  const prompt = message('solve-prompt', {
    piece: board.piece,
    pieceId: board.pieceId,
    target: board.name(state.options.to),
  });
  const result = resultOf(attempt, state.options);
  if (review && result) {
    const best = html`<p class="route best"><b>${words.say('solve-shortest')}</b> ${routeText(view, review.shortest)}</p>`;
    return {
      heading,
      prompt,
      body: html`<p class="route"><b>${words.say('solve-yours')}</b> ${routeText(view, route)}</p>${review.shortest.length ? best : nothing}`,
      outcome: attempt.ending === 'shown' ? 'shown' : result.score ? 'right' : 'wrong',
      feedback: paragraph(review.verdict),
      actions: ending(view, result),
    };
  }
  if (same(hereOf(attempt), state.options.to)) {
    return {
      heading,
      prompt,
      actions: button(words.say('solve-there'), () => exercising.claim(), 'primary'),
    };
  }
  const moves = board.movesFrom(hereOf(attempt)).map((square) => {
    const point = pointer(view, square);
    return html`<button @click=${() => exercising.click(square)} @pointerenter=${point} @pointerleave=${point}>${nameOf(view, square)}</button>`;
  });
  return {
    heading,
    prompt,
    feedback: attempt.hint,
    body: html`<p class="note">${words.say('solve-how')}</p><div class="row choices" role="group" aria-label=${words.say('solve-moves')}>${moves}</div>`,
    actions: html`${button(words.say('undo'), () => exercising.undo())}${button(words.say('solve-no-route'), () => exercising.claim())}${button(words.say('show-me'), () => exercising.reveal())}`,
  };
}
