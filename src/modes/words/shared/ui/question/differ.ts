// A chunk of its own, with no more of the library than this.
export { diffArrays } from 'diff';
