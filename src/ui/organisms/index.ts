export * from './BarChart';
export * from './Card';
export * from './Confetti';
export * from './LineChart';
export * from './Modal';
export * from './Podium';
export * from './Ranking';
export * from './Toasts';
