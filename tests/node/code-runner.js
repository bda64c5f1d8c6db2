// Judges programs in this process, as the page does in its sandbox. Time is counted in turns of a loop.

import { loadPyodide } from 'pyodide';
import { catalogue } from '../../scripts/bundle.ts';
import { load } from './load.js';

const modules = `tasks/tasks tasks/cases tasks/answer judge/judge judge/subject trace/trace
  trace/reading causes/inquiry causes/diagnosis editor/language view/report
  worker/serve worker/javascript worker/python worker/slowness`;
export const www = await load(
  'base/messages.ts',
  ...modules.split(/\s+/).map((name) => `checker/${name}.ts`),
);
www.addLocale('en', catalogue('en/site'));
export const pyodide = await loadPyodide();
www.install(pyodide);

// Mapping each error's stack through the bundle takes longer than the judging.
process.setSourceMapsEnabled(false);

const TURNS_PER_SECOND = 12_000;
let turnsLeft = 0;
globalThis.turn = () => {
  if (--turnsLeft < 0) throw new Error('This is where the page ends it.');
  return true;
};
pyodide.runPython('import builtins, js; builtins.turn = js.turn');

const metered = ({ language, code }) => ({
  language,
  code:
    language === 'python'
      ? code.replace(/\bwhile /g, '$&turn() and ')
      : code.replace(/(while \(.*?\)|function \w+\([\w, ]*\)) \{/g, '$& turn();'),
});

export function runner(language) {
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
      [notes, turnsLeft] = [[], seconds * TURNS_PER_SECOND];
      await answer(request.program ? { ...request, program: metered(request.program) } : request);
      for (const note of notes) {
        if (note.type === 'print') onPrint?.(note.text);
        else if (note.type === 'touches') touches?.push(...note.touches);
        else {
          const reply = turnsLeft < 0 ? { type: 'stopped', limit: 'time' } : note.reply;
          this.isAlive = reply.type !== 'stopped';
          // Only wasteful code should use up the time that the cases share.
          return { ...reply, seconds: (seconds - turnsLeft / TURNS_PER_SECOND) / 10 };
        }
      }
    },
  };
}

/** What the page makes of a program. Its cause is looked for only if something fails. */
export async function examine(code, assignment, language = www.recognise(code) ?? 'javascript') {
  let printed = '';
  const program = { language, code: www.tidy(code) };
  const subject = new www.Subject(runner(language), program, (text) => {
    printed += text;
  });
  const judgement = await www.judge(subject, assignment);
  const { fit } = judgement;
  const tracer = fit && new www.Tracer(fit, (...request) => subject.record(fit, ...request));
  const lead = www.leadOf(judgement);
  const finding = lead && (await www.inquire(judgement, lead, tracer));
  return { judgement, tracer, lead, printed, ...finding, ...www.summaryOf(judgement) };
}
