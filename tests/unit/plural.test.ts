import { expect, onTestFinished, test } from 'vitest';
import { language, plural } from '../../src/ui/base/language';
import { t } from '../../src/ui/messages';
import { t as words } from '../../src/modes/words/shared/ui/messages';
import { t as battle } from '../../src/modes/pixel-battle/ui/messages';
import { t as guesser } from '../../src/modes/pixel-guesser/ui/messages';
import { t as lobbyText } from '../../src/shell/lobby/messages';

function inBothLanguages(text) {
  const before = language.value;
  onTestFinished(() => void (language.value = before));
  return ['en', 'de'].map((code) => {
    language.value = code;
    return text();
  });
}

test.each([
  [0, '0 many', '0 many'],
  [1, '1 one', '1 one'],
  [1.5, '1.5 many', '1,5 many'],
  [21, '21 many', '21 many'],
  [20_000, '20,000 many', '20.000 many'],
])('%d takes its wording and its digits from the language', (count, ...expected) => {
  expect(inBothLanguages(() => plural(count, '# one', '# many'))).toEqual(expected);
});

test.each([
  ['1 vote', '1 Stimme', () => battle.votes({ count: 1 })],
  ['0 votes', '0 Stimmen', () => battle.votes({ count: 0 })],
  ['1 letter: #', '1 Buchstabe: #', () => guesser.lettersShown({ count: 1, shown: '#' })],
  ['1 second left', 'Noch 1 Sekunde', () => t.secondsLeft({ seconds: 1 })],
  ['1 of 3 has answered', '1 von 3 ist fertig', () => words.answered({ done: 1, all: 3 })],
  ['2 of 3 have answered', '2 von 3 sind fertig', () => words.answered({ done: 2, all: 3 })],
  [
    '1 will watch this match and play the next.',
    '1 schaut zu und spielt die nächste Partie.',
    () => lobbyText.sitOut({ count: 1 }),
  ],
])('%s', (english, german, text) => {
  expect(inBothLanguages(text)).toEqual([english, german]);
});
