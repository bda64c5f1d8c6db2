// Instruments that watch the shipped script from outside. They must load before it does.

/** Script time spent in each animation frame's callbacks, by the frame's time stamp. */
export const frames = new Map<number, number>();
const memories: WeakRef<WebAssembly.Memory>[] = [];

const request = window.requestAnimationFrame.bind(window);
window.requestAnimationFrame = (callback) =>
  request((now) => {
    const start = performance.now();
    callback(now);
    frames.set(now, (frames.get(now) ?? 0) + performance.now() - start);
  });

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
export const nextFrame = (): Promise<number> => new Promise(request);
export const sleep = (ms: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, ms));

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function quantile(values: number[], share = 0.5): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

/** The median of the ratios within each round, which a slow spell of the machine leaves alone. */
export function ratio(times: number[], others: number[]): number {
  return quantile(times.map((time, round) => time / (others[round] ?? Number.NaN)));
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
