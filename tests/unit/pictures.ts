import { EMPTY_PICTURE } from '../../src/pixels/picture';

/** The first `count` cells in one colour. */
export const blob = (count, digit = '5') => digit.repeat(count) + EMPTY_PICTURE.slice(count);

/** The picture with its first `count` cells wrong. It has no fewer painted cells than before. */
export const spoiled = (picture, count) =>
  Array.from(picture, (digit, cell) => (cell >= count ? digit : digit === '1' ? '2' : '1')).join(
    '',
  );

export const submit = (picture) => ({ type: 'submit', picture });
export const draft = (picture) => ({ type: 'draft', picture });

/** Lets `ms` of game time pass. */
export const wait = (match, ms) => match.advance(match.now + ms);

/** Runs the match to its end, and lists each phase with the time it took. */
export function timeline(match) {
  const phases = [];
  let [key, since, phase] = [match.key, match.now, match.view(null).phase];
  while (!match.isOver) {
    match.advance(match.nextAt());
    if (match.key === key && !match.isOver) continue;
    phases.push([phase, match.now - since]);
    [key, since, phase] = [match.key, match.now, match.view(null).phase];
  }
  return phases;
}
