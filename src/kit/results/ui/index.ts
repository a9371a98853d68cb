export * from './headline';
export * from './Results';
export { t as resultText } from './messages';
