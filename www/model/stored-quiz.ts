// Rebuilds a quiz from the questions that a stored attempt lists, however they were drawn.

import type { Lane, Race } from '../engine/index.ts';
import type { Answer, Predict } from './exercise.ts';

type Questions = Predict['questions'];

/** One question of `asked`. */
interface Entry {
  topic: string;
  about: number;
  choices: number;
}

function entriesOf(asked: string): Entry[] {
  return [...asked.matchAll(/([a-z]+),(\d+),(\d+)/g)].map(([, topic = '', about, choices]) => ({
    topic,
    about: Number(about),
    choices: Number(choices),
  }));
}

/** A stored question may have had only its right answer on offer, where it now has more. */
const hasGainedChoices = (entry?: Entry): boolean => entry?.choices === 1;

/** As many of the first entries as this search could have been asked, in the order of its steps. */
function leadingQuestions({ id, run }: Lane, entries: Entry[]): Questions {
  const questions: Questions = [];
  for (const entry of entries) {
    const question = run?.question(entry.about, entry.topic);
    if (!question || entry.about < (questions.at(-1)?.question.about ?? 0)) break;
    if (question.choices.length !== entry.choices && !hasGainedChoices(entry)) break;
    questions.push({ lane: id, question });
  }
  return questions;
}

/**
 * The entries follow the order of the searches, but do not name them. Where two searches could
 * both take one, each gets as near as it can to its share of the `usual` quiz.
 */
function deal([lane, ...later]: Lane[], entries: Entry[], usual: Questions): Questions | undefined {
  if (!lane) return entries.length ? undefined : [];
  const own = leadingQuestions(lane, entries);
  const share = usual.filter((asked) => asked.lane === lane.id).length;
  const counts = [own.length, ...own.keys()];
  for (const count of counts.sort((a, b) => Math.abs(a - share) - Math.abs(b - share))) {
    const rest = deal(later, entries.slice(count), usual);
    if (rest) return [...own.slice(0, count), ...rest];
  }
  return undefined;
}

/** The stored questions with the choices picked for them, or nothing if they do not fit the race. */
export function storedQuiz(
  { lanes }: Race,
  { asked = '', answers = [] }: { asked?: string; answers?: Answer['picked'][] },
  usual: Questions,
): { questions: Questions; answers: Answer['picked'][] } | undefined {
  const entries = entriesOf(asked);
  const questions = deal(lanes, entries, usual);
  if (!questions?.length) return undefined;
  const pickedNow = (picked: Answer['picked'], index: number): Answer['picked'] => {
    const question = questions[index]?.question;
    if (!picked || !question || question.isSet || !hasGainedChoices(entries[index])) return picked;
    return [question.choices.findIndex(({ correct }) => correct)];
  };
  return { questions, answers: answers.map(pickedNow) };
}
