// The engine, in the shape that the views still expect.

import { type Message, say } from './base/messages.ts';
import { algorithmIds, describe, read, readSwitch } from './engine/index.ts';

export { same } from './base/geometry.ts';

const exported = {
  read,
  readSwitch,
  algorithms: () =>
    algorithmIds().map((id) => ({
      id,
      name: say({ key: `algorithm-${id}`, args: { memo: 'on' } }),
    })),
  invalid: (name: string, value: unknown, fault: string, allowed: string): Error =>
    new Error(`${name}: ${describe(value)} ${fault}. Use ${allowed}.`),
};

export const engine = (): typeof exported => exported;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export type Worded<T> = T extends Message
  ? string
  : T extends object
    ? { [K in keyof T]: Worded<T[K]> }
    : T;

/** The same data, with each message in it put into words. */
export function worded<T>(value: T): Worded<T> {
  if (Array.isArray(value)) return value.map(worded) as Worded<T>;
  if (!value || typeof value !== 'object') return value as Worded<T>;
  if ('key' in value) return say(value as Message) as Worded<T>;
  return Object.fromEntries(Object.entries(value).map(([k, v]) => [k, worded(v)])) as Worded<T>;
}
