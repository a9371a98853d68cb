// What Pixel Battle's bots vote for: the percentage of duels that an attempt at the prompt wins.
import { shareOfVotes } from '../unit/battle-votes';

const DUELS = 1000;

console.table(
  ['stripes', 'scribble', 'another prompt', 'a bot'].map((rival) => ({
    against: rival,
    "a bot's picture": Math.round(100 * shareOfVotes('bot', rival, DUELS)),
    'a freehand one': Math.round(100 * shareOfVotes('freehand', rival, DUELS)),
  })),
);
