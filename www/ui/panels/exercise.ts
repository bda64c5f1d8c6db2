// The card that sets an exercise, takes its answers and gives the feedback.

import { html, nothing } from 'lit-html';
import { type Square, same } from '../../base/geometry.ts';
import { type Message, message, paragraph } from '../../base/messages.ts';
import type { Question, Race } from '../../engine/index.ts';
import {
  type Attempt,
  answerOf,
  type Outcome,
  type Predict,
  positionOf,
  questionOf,
  resultOf,
  type Score,
  type Solve,
  scoreOf,
} from '../../model/exercise.ts';
import { asksName } from '../../model/progress.ts';
import { lanesOf } from '../../model/state.ts';
import { button, copyButton, nameOf, pointer } from '../parts.ts';
import type { Template, View } from '../view.ts';

interface Card {
  heading: Message;
  prompt: Message;
  outcome?: Outcome;
  feedback?: Message;
  body?: unknown;
  actions?: unknown;
}

/** The label of the button that was last clicked. */
let lastPressed: string | null | undefined;

/** The second click of a double one is not meant for a button that has taken the first one's place. */
const singlePress = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    const label = (event.target as Element).closest('button')?.textContent;
    if (event.detail > 1 && label !== lastPressed) event.stopPropagation();
    else lastPressed = label;
  },
};

function inCard({ host }: View, selector = ''): HTMLInputElement | null | undefined {
  return host.shadowRoot?.querySelector(`.exercise ${selector}`);
}

/** Turns to a new card. The focus goes to its top, where a second Enter does no harm. */
function turning(view: View, act: () => void): () => void {
  return () => {
    inCard(view)?.focus({ preventScroll: true });
    inCard(view, '.scroll')?.scrollTo(0, 0);
    act();
  };
}

export function exercise(view: View): Template {
  const { session, state, words } = view;
  const { exercise, race, options } = state;
  if (!exercise || !race) return nothing;
  const { mode } = exercise;
  const card =
    mode === 'naming'
      ? naming(view)
      : mode === 'solve'
        ? solve(view, exercise, race)
        : predict(view, exercise);
  const name = mode !== 'naming' && asksName(options) && exercise.seed;
  const rename = name
    ? button(
        words.say('name-change', { name }),
        turning(view, () => session.exercising.name('')),
        'link last',
      )
    : nothing;
  // The buttons keep their places, and Next question has one to itself.
  return html`<div class="panel exercise" part="exercise" tabindex="-1" @click=${singlePress}>
    <div class="heading note"><span>${words.say(card.heading)}</span>${rename}</div>
    <div class="scroll">
      <p class="prompt" aria-live="polite">${words.prose(card.prompt)}</p>
      ${card.body}
    </div>
    <p class="feedback ${card.outcome}" aria-live="polite">${card.feedback ? words.prose(card.feedback) : nothing}</p>
    <div class="row actions">${card.actions}</div>
    ${mode === 'naming' ? nothing : progressNote(view, exercise)}
  </div>`;
}

/** What the learner should know about their saved work. While all is well, nothing. */
function progressNote({ words }: View, { saveStatus = 'kept', isReset }: Attempt): Template {
  const isWell = saveStatus === 'kept' || saveStatus === 'recorded';
  const notes = [
    isReset && message('progress-reset'),
    !isWell && message(`progress-${saveStatus}`),
  ];
  if (!notes.some(Boolean)) return nothing;
  const text = words.say(paragraph(notes.flatMap((note) => note || [])));
  return html`<p class="note saving ${saveStatus}" role="status">${text}</p>`;
}

function naming(view: View): Card {
  const { session, words } = view;
  const start = (): void => {
    const box = inCard(view, 'input');
    if (box?.value.trim()) turning(view, () => session.exercising.name(box.value))();
    else box?.focus();
  };
  const onKey = (event: KeyboardEvent): unknown =>
    event.key === 'Enter' && !event.isComposing && start();
  return {
    heading: message('name-heading'),
    prompt: message('name-prompt'),
    body: html`<div class="row"><input aria-label=${words.say('name-prompt')} autocomplete="name" maxlength="100" @keydown=${onKey}>${button(words.say('name-start'), start, 'primary')}</div>
      <p class="note">${words.say('name-why')}</p>`,
  };
}

/** A learning platform counts the attempts itself, so there the learner cannot start another. */
function ending(view: View, { saveStatus }: Attempt, { text }: Score): Template {
  const { session, words } = view;
  const { exercising } = session;
  const copy = copyButton(view, words.say('copy-result'), words.say(text));
  if (saveStatus === 'review' || saveStatus === 'handed-in') return copy;
  if (saveStatus === 'recorded' || saveStatus === 'refused') {
    return html`${button(words.say('hand-in'), () => exercising.handIn(), 'primary')}${copy}`;
  }
  return html`${copy}${button(
    words.say('try-again'),
    turning(view, () => exercising.restart()),
  )}`;
}

function missed({ session, words }: View, quiz: Predict): Template {
  const links = quiz.questions.flatMap(({ question }, index) => {
    if (quiz.answers[index]?.outcome === 'right') return [];
    return html`<button class="link" role="link" aria-current=${index === quiz.revisited}
      @click=${() => session.exercising.revisit(index)}>${words.say('quiz-missed-link', { number: index + 1, step: question.about })}</button>`;
  });
  return links.length
    ? html`<div class="row missed">${words.say('quiz-missed')}${links}</div>`
    : nothing;
}

function predict(view: View, quiz: Predict): Card {
  const { session, state, words } = view;
  const { exercising } = session;
  const [question, answer, result] = [
    questionOf(quiz),
    answerOf(quiz),
    resultOf(quiz, state.options),
  ];
  const { outcome, feedback } = answer ?? {};
  if (result) {
    return {
      heading: message('quiz-finished', { attempt: quiz.attempt }),
      prompt: message('quiz-score', { score: result.score, total: result.total }),
      body: missed(view, quiz),
      outcome,
      feedback: question && feedback && paragraph([question.prompt, feedback]),
      actions: ending(view, quiz, result),
    };
  }
  if (!question) {
    return {
      heading: message('quiz-empty'),
      prompt: lanesOf(state)[0]?.objection ?? message('quiz-no-steps'),
    };
  }
  const [number, total] = [quiz.position + 1, quiz.questions.length];
  const next = words.say(number === total ? 'see-score' : 'next-question');
  const check = question.isSet
    ? button(words.say('check'), () => exercising.check(), 'primary')
    : nothing;
  return {
    heading: message('quiz-progress', { number, total, score: scoreOf(quiz) }),
    prompt: question.prompt,
    outcome,
    feedback: answer ? message(`feedback-${outcome}`, { feedback: answer.feedback }) : quiz.hint,
    body: choices(view, quiz, question),
    actions: answer
      ? button(
          next,
          turning(view, () => exercising.next()),
          'primary last',
        )
      : html`${button(words.say('show-me'), () => exercising.reveal())}${check}`,
  };
}

function choices(view: View, quiz: Predict, { choices, isSet }: Question): Template {
  const { session, words } = view;
  const answer = answerOf(quiz);
  const buttons = choices.map(({ label, square, correct }, index) => {
    const [isPicked, point] = [!!(answer ?? quiz).picked?.includes(index), pointer(view, square)];
    const tone = answer && (correct ? 'right' : isPicked && 'wrong');
    return html`<button class=${tone || nothing} ?disabled=${!!answer} aria-pressed=${isSet ? isPicked : nothing} @click=${() => session.exercising.choose(index)}
      @pointerenter=${point} @pointerleave=${point}>${words.say(label)}</button>`;
  });
  return html`<div class="row choices" role="group" aria-label=${words.say('answers')}>${buttons}</div>`;
}

/** A whole route, which wraps between its squares. */
function trail(view: View, label: string, route: Square[], className = ''): Template {
  if (!route.length) return nothing;
  const stops = route.map(
    (square, index) => html`${index ? ' → ' : ''}<span class="pair">${nameOf(view, square)}</span>`,
  );
  return html`<p class="trail ${className}"><b>${label}</b> ${stops}</p>`;
}

function solve(view: View, attempt: Solve, { board }: Race): Card {
  const { session, state, words } = view;
  const { exercising } = session;
  const { route, review } = attempt;
  const cost = route.slice(1).reduce((sum, square) => sum + board.cost(square), 0);
  const heading = board.hasCosts
    ? message('solve-progress-cost', { cost })
    : message('solve-progress', { moves: route.length - 1 });
  const best = words.say(board.hasCosts ? 'solve-cheapest' : 'solve-shortest');
  const prompt = message(board.hasCosts ? 'solve-prompt-cost' : 'solve-prompt', {
    piece: board.piece,
    pieceId: board.pieceId,
    target: board.name(state.options.to),
  });
  const result = resultOf(attempt, state.options);
  if (review && result) {
    const [isShown, feedback] = [attempt.ending === 'shown', paragraph(review.verdict)];
    return {
      heading,
      prompt,
      body: html`${trail(view, words.say('solve-yours'), route)}${trail(view, best, review.shortest, 'best')}`,
      outcome: isShown ? 'shown' : result.score ? 'right' : 'wrong',
      feedback: isShown ? message('feedback-shown', { feedback }) : feedback,
      actions: ending(view, attempt, result),
    };
  }
  if (same(positionOf(attempt), state.options.to)) {
    return {
      heading,
      prompt,
      actions: button(words.say('solve-there'), () => exercising.claim(), 'primary'),
    };
  }
  const moves = board.movesFrom(positionOf(attempt)).map((square) => {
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
