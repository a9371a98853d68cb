// Players who know no language, and pick by spelling alone. None uses the game's own measure.
import { Random } from '../../src/engine';
import { vocabularyDeck } from '../../src/words/decks/deck';
import { questionAbout } from '../../src/words/decks/questions';
import { PARTS_OF_SPEECH, WORD_LANGUAGES } from '../../src/words/word';

export const PAIRS = WORD_LANGUAGES.flatMap((from) =>
  WORD_LANGUAGES.filter((to) => to !== from).map((to) => [from, to]),
);

const plain = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-z]/g, '');

/** Fills the usual table of two words, row by row, and gives its last cell. */
function align(a, b, edge, cell) {
  let row = Array.from({ length: b.length + 1 }, (_, at) => edge(at));
  for (let i = 1; i <= a.length; i++) {
    const next = [edge(i)];
    for (let j = 1; j <= b.length; j++)
      next[j] = cell(a[i - 1] === b[j - 1], row[j - 1], row[j], next[j - 1]);
    row = next;
  }
  return row[b.length];
}
const edits = (a, b) =>
  align(
    a,
    b,
    (at) => at,
    (same, both, up, left) => Math.min(both + Number(!same), up + 1, left + 1),
  );
const common = (a, b) =>
  align(
    a,
    b,
    () => 0,
    (same, both, up, left) => (same ? both + 1 : Math.max(up, left)),
  );
const pairsOf = (word) => new Set([...word].slice(1).map((letter, at) => word[at] + letter));
const dice = (a, b) => (2 * [...a].filter((item) => b.has(item)).length) / (a.size + b.size || 1);

const MEASURES = {
  'edit distance': (a, b) => -edits(a, b) / Math.max(a.length, b.length),
  'letters in order': (a, b) => common(a, b) / (a.length + b.length),
  'letter pairs': (a, b) => dice(pairsOf(a), pairsOf(b)),
  'shared letters': (a, b) => dice(new Set(a), new Set(b)),
  'same start': (a, b) => [...`${a}.`].findIndex((letter, at) => letter !== b[at]),
};

/** A tie is a guess among the tied. */
function chanceOf(scores, right, best) {
  const tied = scores.filter((score) => score === best).length;
  return scores[right] === best ? 1 / tied : 0;
}

/** Asks each word of a level `laps` times. Gives each guesser's share, and the share that is typed. */
export async function guess(from, to, level, laps = 1) {
  const deck = await vocabularyDeck({ from, to: [to], levels: [level], parts: PARTS_OF_SPEECH });
  const random = Random.from(from + to + level);
  const questions = deck.askable.flatMap((entry) =>
    Array.from({ length: laps }, () => questionAbout(entry, random)),
  );
  const picked = questions.filter(({ choices }) => choices.length > 0);
  const shares: Record<string, number> = {};
  const readings = { 'as shown': (entry) => entry, 'without articles': (entry) => entry.word };
  for (const { word, choices } of picked) {
    for (const [reading, read] of Object.entries(readings)) {
      const prompt = plain(read(deck.entries[word]).prompt);
      for (const [name, measure] of Object.entries(MEASURES)) {
        const scores = choices.map((choice) =>
          measure(prompt, plain(read(deck.entries[choice]).answer)),
        );
        for (const [end, best] of [
          ['most', Math.max(...scores)],
          ['least', Math.min(...scores)],
        ]) {
          const guesser = `${end} alike by ${name}, ${reading}`;
          shares[guesser] =
            (shares[guesser] ?? 0) + chanceOf(scores, choices.indexOf(word), best) / picked.length;
        }
      }
    }
  }
  return { shares, typed: 1 - picked.length / questions.length };
}
