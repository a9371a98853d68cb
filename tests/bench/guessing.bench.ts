import { WORD_LEVELS } from '../../src/words/word';
import { guess, PAIRS } from './guessers';
import { mean, report } from './report';

const LAPS = 2;

for (const [from, to] of PAIRS) {
  const typedShares = [];
  for (const level of WORD_LEVELS) {
    const { shares, typed } = await guess(from, to, level, LAPS);
    const [guesser, share] = Object.entries(shares).sort((a, b) => b[1] - a[1])[0];
    report(`${from}-${to} ${level}: ${guesser}`, 100 * share, '%', { atMost: 35 });
    typedShares.push(100 * typed);
  }
  report(`${from}-${to}: typed instead at A1`, typedShares[0], '%');
  report(`${from}-${to}: typed instead, mean of the levels`, mean(typedShares), '%');
}
