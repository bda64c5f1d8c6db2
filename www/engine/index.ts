// The engine: everything that the front end knows of Rust.

export { algorithmIds, constants } from './constants.ts';
export { dialectOf, LANGUAGES } from './dialects.ts';
export { finish, type Job, runInSlices } from './jobs.ts';
export { variablesIn } from './listing.ts';
export { describe, PROBLEM, problemOf, read, readSwitch } from './options.ts';
export { solve } from './race.ts';
export { asRefusal, Crash, Refusal } from './refusal.ts';
export { published } from './result.ts';
export { search } from './search.ts';
export type * from './types.ts';
export type * from './understand.ts';
export { readArea, understand } from './understand.ts';
