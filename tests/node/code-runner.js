// Judges programs in this process, as the page does in its sandbox. Time is counted in turns of a loop.

import { loadPyodide } from 'pyodide';
import { catalogue } from '../../scripts/bundle.ts';
import { load } from './load.js';

const modules = `engine language call/program judge/judge judge/judgement judge/probing
  judge/submission view/report worker/serve worker/javascript worker/python worker/slowness`;
export const www = await load(
  'base/messages.ts',
  ...modules.split(/\s+/).map((name) => `checker/${name}.ts`),
);
www.addLocale('en', catalogue('en/site'));
export const pyodide = await loadPyodide();
www.install(pyodide);

// Mapping each error's stack through the bundle takes longer than the judging.
process.setSourceMapsEnabled(false);

/** Every call is charged a little, so that a right program is not tried on all the extra cases. */
export const clock = { turnsPerSecond: 12_000, secondsPerCall: 0.015 };
let turnsLeft = 0;
globalThis.turn = () => {
  if (--turnsLeft < 0) throw new Error('This is where the page ends it.');
  return true;
};
pyodide.runPython('import builtins, js; builtins.turn = js.turn');

/** A worker lets a rejection pass, and so must the test runner when an async `main` is stopped at its call. */
function allowExits() {
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', (error) => {
    if (!(error instanceof www.Exit)) throw error;
  });
}

const metered = (language, code) =>
  language === 'python'
    ? code.replace(/\bwhile /g, '$&turn() and ')
    : code.replace(/(while \(.*?\)|function \w+\([\w, ]*\)) \{/g, '$& turn();');

export function runner(language) {
  allowExits();
  const create =
    language === 'python' ? (host) => www.python(pyodide, host, () => false) : www.javascript;
  let notes = [];
  const answer = www.serve(create, (note) => {
    notes.push(note);
    if (note.reply?.limit === 'recording') throw new Error('This is where the page ends it.');
  });
  return {
    isAlive: true,
    slowness: 1,
    async ask(request, seconds, { onPrint, touches } = {}) {
      [notes, turnsLeft] = [[], seconds * clock.turnsPerSecond];
      await answer(request);
      for (const note of notes) {
        if (note.type === 'print') onPrint?.(note.text);
        else if (note.type === 'touches') touches?.push(...note.touches);
        else {
          const reply = turnsLeft < 0 ? { type: 'stopped', limit: 'time' } : note.reply;
          this.isAlive = reply.type !== 'stopped';
          // Only wasteful code should use up the time that the cases share.
          return {
            ...reply,
            seconds: (seconds - turnsLeft / clock.turnsPerSecond) / 10 + clock.secondsPerCall,
          };
        }
      }
    },
  };
}

export function submit(code, language = www.recognise(code) ?? 'javascript', onPrint = undefined) {
  const program = new www.Program(metered(language, www.tidy(code)), language);
  return new www.Submission(runner(language), program, onPrint);
}

/** What the page makes of a program. Its cause is looked for only if something fails. */
export async function examine(code, assignment, language) {
  let printed = '';
  const submission = submit(code, language, (text) => {
    printed += text;
  });
  const judgement = await www.judge(submission, assignment);
  const { convention, invocation } = judgement;
  const tracer = convention && www.tracerOf(submission, invocation);
  const lead = www.leadOf(judgement);
  const finding = lead && (await tracer.inquire(www.resultsOf(judgement), lead.asked));
  const title = www.say(www.headline(judgement).title);
  return {
    judgement,
    tracer,
    lead,
    printed,
    title,
    line: invocation?.line,
    ...finding,
    ...www.summaryOf(judgement),
  };
}
