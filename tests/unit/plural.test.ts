import { expect, onTestFinished, test } from 'vitest';
import { language } from '../../src/ui/base/language';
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
  [0, '0 votes', '0 Stimmen'],
  [1, '1 vote', '1 Stimme'],
  [1.5, '1.5 votes', '1,5 Stimmen'],
  [1.26, '1.3 votes', '1,3 Stimmen'],
  [21, '21 votes', '21 Stimmen'],
  [20_000, '20,000 votes', '20.000 Stimmen'],
])('%d takes its wording and its digits from the language', (count, ...expected) => {
  expect(inBothLanguages(() => battle.votes({ count }))).toEqual(expected);
});

test.each([
  ['1 letter: #', '1 Buchstabe: #', () => guesser.lettersShown({ count: 1, shown: '#' })],
  ['1 second left', 'Noch 1 Sekunde', () => t.secondsLeft({ seconds: 1 })],
  ['1 of 3 has answered', '1 von 3 ist fertig', () => words.answered({ done: 1, all: 3 })],
  ['2 of 3 have answered', '2 von 3 sind fertig', () => words.answered({ done: 2, all: 3 })],
  [
    '1 will watch this match, and come first for the next.',
    '1 schaut diesmal zu und hat danach Vorrang.',
    () => lobbyText.sitOut({ count: 1 }),
  ],
])('%s', (english, german, text) => {
  expect(inBothLanguages(text)).toEqual([english, german]);
});
