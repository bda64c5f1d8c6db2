// Instruments that watch the shipped script from outside. They must load before it does.

import { median } from './rows.ts';

const memories: WeakRef<WebAssembly.Memory>[] = [];

WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(Instance, args: ConstructorParameters<typeof WebAssembly.Instance>) {
    const instance = new Instance(...args);
    memories.push(new WeakRef(instance.exports.memory as WebAssembly.Memory));
    return instance;
  },
});

/** The size of all the WebAssembly memories that have not been collected. */
export const wasmBytes = (): number =>
  memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);
export const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** The median of the ratios within each round, which a slow spell of the machine leaves alone. */
export function ratio(times: number[], others: number[]): number {
  return median(times.map((time, round) => time / (others[round] ?? Number.NaN)));
}

/** Each job's time in each round. They take turns, so that a slow spell costs them all alike. */
export async function interleaved(rounds: number, jobs: (() => unknown)[]): Promise<number[][]> {
  const warmUp = 3;
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      await nextFrame();
      times[index]?.push(await time(job));
    }
  }
  return times.map((all) => all.slice(warmUp));
}
