// How slow this device is just now, by a short run of the work that a search does most.

const MILLISECONDS = 80;
/** What a modest laptop gets through in that time. */
const USUAL_ROUNDS = 160;
/** Past this, waiting for code that hangs would take minutes. */
const SLOWEST = 10;

export function measureSlowness(now = (): number => performance.now()): number {
  const end = now() + MILLISECONDS;
  let rounds = 0;
  do {
    const seen = new Set<string>();
    for (let square = 0; square < 2000; square++) seen.add(`${square % 50},${square}`);
    rounds++;
  } while (now() < end);
  return Math.max(1, Math.min(USUAL_ROUNDS / rounds, SLOWEST));
}
