export { HandOutButton } from './HandOutButton';
export { ProgressButton } from './ProgressButton';
