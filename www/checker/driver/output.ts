// Reads what a driver printed, in the format of docs/your-code.md, and judges it.

import { contains, type Square } from '../../base/geometry.ts';
import { type Message, message } from '../../base/messages.ts';
import { type Judgement, stagesOf } from '../judge/judge.ts';
import type { Recorded } from '../judge/subject.ts';
import { ANSWER_CAP, type Ending, type Touch } from '../sandbox/protocol.ts';
import { areaOf, type Case, folded, idOf, minus } from '../tasks/cases.ts';
import { type Outcome, outcomeOf } from '../tasks/outcome.ts';
import type { Form, Task } from '../tasks/tasks.ts';
import { readingOfVisits } from '../trace/reading.ts';
import { Tracer } from '../trace/trace.ts';
import { firstMissing, formNamed } from './plan.ts';

const HEADER = /^knight-moves [a-z]+ from\b/;
/** Her own printing may have left a line unfinished, so these need not begin one. */
const CASE = /case((?: -?\d+)+) ?: ?(.*)$/;
const VISIT = /visit (?:(-?\d+) (-?\d+)|more)$/;
/** No task goes farther, and every case is solved here. */
const FARTHEST = 300;
const MOST_CASES = 5000;

interface Call extends Recorded {
  asked: Case;
  /** The driver left out the rest of its visits. */
  isCut: boolean;
}

const linesOf = (text: string): string[] =>
  text.split(/\r\n?|\n/).map((line) => line.replace(/[\s\u200b]+/g, ' ').trim());

/** Whether this text is a driver's output, or a good part of one, and so no program. */
export function isOutput(text: string): boolean {
  return linesOf(text).some((line) => HEADER.test(line) || /^case( -?\d+){2,6} ?:/.test(line));
}

function caseOf({ task, way }: Form, numbers: number[]): Case | null {
  if (numbers.length !== 2 * task.line.length) return null;
  const asked = { ...task.specimen };
  for (const [index, part] of task.line.entries()) {
    const pair = numbers.slice(2 * index, 2 * index + 2) as Square;
    if (part === 'from' || part === 'to') asked[part] = minus(pair, [way.origin, way.origin]);
    else asked.board = pair;
  }
  const isNear = folded(asked.board ?? asked.to)[0] <= FARTHEST;
  return isNear && [asked.from, asked.to].every((end) => contains(areaOf(asked), end))
    ? asked
    : null;
}

function endingOf(text: string, printed: string): Ending {
  if (text === 'slow') return { type: 'stopped', limit: 'time' };
  const [, error] = /^error\b ?(.*)/.exec(text) ?? [];
  if (error !== undefined)
    return { type: 'threw', text: error.slice(0, 500), line: null, cause: null };
  return {
    type: 'returned',
    value: /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : null,
    text: text.slice(0, ANSWER_CAP),
    printed: printed.slice(-ANSWER_CAP),
    isNothing: /^(nil|null|none)?$/i.test(text),
  };
}

/** What comes before a case's line belongs to that case. Gives a message for a line that is no case. */
function callsIn(lines: string[], form: Form): Call[] | Message {
  const calls: Call[] = [];
  let [printed, isCut, touches] = ['', false, [] as Touch[]];
  for (const line of lines) {
    const [visit, answer] = [VISIT.exec(line), CASE.exec(line)];
    printed += `${line.slice(0, (visit ?? answer)?.index)}\n`;
    if (visit?.[1]) touches.push(['visited:', Number(visit[1]), Number(visit[2])]);
    else if (visit) isCut = true;
    if (!answer) continue;
    const asked = caseOf(form, `${answer[1]}`.trim().split(' ').map(Number));
    if (!asked) return message('code-output-bad-line', { line: line.slice(0, 80) });
    calls.push({ asked, touches, isCut, ending: endingOf(`${answer[2]}`, printed) });
    [printed, isCut, touches] = ['', false, []];
  }
  return calls.length > MOST_CASES ? message('code-output-too-long', { count: MOST_CASES }) : calls;
}

/** Gives a message if the text cannot be read. Of several runs, the last counts. */
export async function judgeOutput(
  text: string,
  tasks: Task[],
): Promise<{ judgement: Judgement; tracer: Tracer } | Message> {
  const all = linesOf(text);
  const top = all.findLastIndex((line) => HEADER.test(line));
  const [header = '', ...lines] = top < 0 ? [] : all.slice(top);
  const form = formNamed(header);
  if (!form)
    return header
      ? message('code-output-bad-line', { line: header.slice(0, 80) })
      : message('code-output-no-header');
  if (!tasks.includes(form.task)) return message('code-output-other-task');
  const calls = callsIn(lines, form);
  if (!Array.isArray(calls)) return calls;

  const latest = new Map(calls.map((call) => [idOf(call.asked), call]));
  const { near, ladder } = stagesOf(form);
  const judged = new Map<string, Outcome>();
  for (const id of new Set([...near, ...ladder, ...calls.map(({ asked }) => asked)].map(idOf))) {
    const call = latest.get(id);
    if (call) judged.set(id, await outcomeOf(call.asked, form.way, call.ending));
  }
  const judgement: Judgement = { fit: form, outcomes: [...judged.values()] };
  const [first] = calls;
  if (!first || !lines.includes('end')) judgement.missing = firstMissing(form, latest);
  if (first && judged.get(idOf(first.asked))?.verdict !== 'right') {
    const alone = await outcomeOf(first.asked, form.way, first.ending);
    if (alone.verdict === 'right') judgement.rightAlone = first.asked;
  }

  const record = async (asked: Case): Promise<Recorded> => {
    const call = latest.get(idOf(asked));
    return call && !call.isCut
      ? call
      : { touches: call?.touches ?? [], ending: { type: 'stopped', limit: 'recording' } };
  };
  const hasVisits = calls.some(({ touches }) => touches.length);
  return {
    judgement,
    tracer: new Tracer(form, record, hasVisits ? readingOfVisits(form.way.origin) : undefined),
  };
}
