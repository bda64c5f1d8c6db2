export { search } from './engine/search.ts';
