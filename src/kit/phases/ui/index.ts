import './phases.css';

export * from './Checklist';
export * from './parts';
export * from './phaseScreens';
export * from './unveiling';
export * from './Waiting';
