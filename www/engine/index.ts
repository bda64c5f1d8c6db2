// The engine: everything that the front end knows of Rust.

export { DIALECTS } from './dialects.ts';
export { afterStart } from './instance.ts';
export { finish, type Job, pace } from './jobs.ts';
export { algorithmIds, applies, check, describe, read, readSwitch } from './options.ts';
export { solve } from './race.ts';
export { Refusal } from './refusal.ts';
export { published } from './result.ts';
export { search } from './search.ts';
export type * from './types.ts';
export { readArea, type Understood, understand } from './understand.ts';
