export * from './headline';
export * from './Results';
export { strings as resultStrings } from './strings';
