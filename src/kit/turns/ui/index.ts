import './turns.css';

export * from './Easel';
export * from './Stage';
export * from './Turn';
export * from './useReplay';
