// What the learner adds to the picture: answers, their own route, and what they point at.

import type { Predict, Solve } from '../exercise.ts';
import type { Lane } from '../race.ts';
import type { Store } from '../store.ts';
import type { Pen } from './pen.ts';
import { drawRoute, drawTarget } from './route.ts';

export function drawQuestion(pen: Pen, { asked, picked, judgement }: Predict): void {
  if (!asked) return;
  const { text, target, wrong, muted } = pen.palette;
  const { subject, choices } = asked.question;
  if (subject && !judgement) {
    pen.box(subject, 1.15, { stroke: text, width: 2.5, dash: [5, 5], halo: true });
    pen.tag(subject, 'this one', text, 0.6);
  }
  for (const [index, { square, badge, correct }] of choices.entries()) {
    const isPicked = picked.includes(index);
    if (!square) continue;
    if (!judgement) {
      if (isPicked) pen.box(square, 1, { stroke: text, width: 3, halo: true });
      pen.tag(square, isPicked ? `${badge} ✓` : badge, isPicked ? text : muted);
    } else if (correct || isPicked) {
      pen.tag(square, correct ? '✓' : '✗', correct ? target : wrong, 0.3);
    }
  }
}

export function drawAttempt(pen: Pen, store: Store, attempt: Solve): void {
  const { text, target, wrong, frontier } = pen.palette;
  const { route, review, here } = attempt;
  for (const move of attempt.moves)
    pen.disc(move, 0.42, { fill: frontier, stroke: text, width: 1 });
  drawTarget(pen, store.options.to);
  const { shortest } = attempt;
  drawRoute(pen, shortest.slice(0, -1), target, shortest.at(-1));
  drawRoute(pen, route.slice(0, -1), text, here, review && [1, 11]);
  pen.knight(here);
  const slip = review?.slip && route[review.slip];
  if (slip) pen.tag(slip, 'lost ground', wrong, 0.5);
}

/** What the mouse, the keyboard and the inspector are on. Exports leave these out. */
export function drawPointers(pen: Pen, store: Store, { solved }: Lane): void {
  const { text } = pen.palette;
  const { inspected, pointed, cursor, race } = store;
  if (inspected && solved) {
    const { route } = solved.inspect(...inspected);
    pen.line(route, { stroke: text, width: 2.5, dash: [1, 5], halo: true });
    pen.box(inspected, 1.1, { stroke: text, width: 3, halo: true });
  }
  for (const square of [pointed, cursor]) {
    if (!square || !race) continue;
    pen.box(square, 1, { stroke: text, width: square === cursor ? 3 : 1.5, halo: true });
    // An exercise has tags of its own there.
    if (!store.exercise) pen.tag(square, race.problem.name(...square), text, 0.55);
  }
}
