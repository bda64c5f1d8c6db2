export { DIALECTS } from '../engine/dialects.ts';
