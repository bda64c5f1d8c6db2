// A run's questions. Rust asks and judges.

import type { Run as RustRun } from '#bindings';
import type { Instance } from './instance.ts';
import type { Run } from './types.ts';

export function examiner(
  wasm: Instance,
  run: RustRun,
): Pick<Run, 'questions' | 'judge' | 'choiceAt'> {
  return {
    questions: (seed, told = []) => wasm.questions(run, seed ?? '', Uint32Array.from(told)),
    judge: ({ about, topic }, picked, stray) =>
      wasm.judge(run, about, topic, Uint32Array.from(picked), Int32Array.from(stray ?? [])),
    choiceAt: ({ about, topic }, square) => wasm.choiceAt(run, about, topic, ...square),
  };
}
