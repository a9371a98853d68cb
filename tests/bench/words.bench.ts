import { BOT_LEVELS, Random } from '../../src/engine';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { listDeck, vocabularyDeck } from '../../src/words/decks/deck';
import { MAX_LIST_ROWS } from '../../src/words/list';
import { nextWord, questionAbout } from '../../src/words/decks/questions';
import { PARTS_OF_SPEECH, WORD_LEVELS } from '../../src/words/word';
import { runToPhase, runUntil, startMatch } from '../unit/table';
import { listOf } from '../unit/words-table';
import { mean, percentile, report, reportMachine } from './report';

async function timeDeck(name, make) {
  const started = performance.now();
  const deck = await make();
  report(`${name}: prepare`, performance.now() - started, 'ms');
  const random = Random.from(name);
  const history = [];
  const times = Array.from({ length: 200 }, () => {
    const before = performance.now();
    history.push({ word: questionAbout(nextWord(deck, history, random), random).word, misses: 0 });
    return performance.now() - before;
  });
  report(`${name}: one question, median`, percentile(times, 50), 'ms', { under: 50 });
}

reportMachine();
const everything = { from: 'en', to: ['de'], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH };
await timeDeck('vocabulary', () => vocabularyDeck(everything));
const { rows } = listOf(MAX_LIST_ROWS);
await timeDeck('longest list', () => listDeck({ rows }));

const crowd = await startMatch(race, { people: 0, bots: Array(100).fill('normal') });
const largest = {};
runUntil(crowd, () => {
  const view = crowd.view(0);
  largest[view.phase] = Math.max(largest[view.phase] ?? 0, JSON.stringify(view).length);
  return crowd.isOver;
});
for (const phase of ['question', 'reveal', 'results']) {
  report(`whole view of a 100-player race: ${phase}`, largest[phase] / 1000, 'kB');
}

for (const level of ['A1', 'B2']) {
  for (const strength of BOT_LEVELS) {
    const bots = Array(40).fill(strength);
    const match = await startMatch(race, { people: 0, bots, settings: { level, target: 50 } });
    runToPhase(match, 'results');
    const { players, number } = match.view(null);
    const share = mean(players.map(({ score }) => score / number));
    report(`right answers of ${strength} bots at ${level}`, 100 * share, '%');
  }
}
