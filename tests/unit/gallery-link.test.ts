import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentFor, readFragment } from '../../src/features/gallery/link';
import { tidy } from '../../src/text/tidy';
import { blob } from './pictures';

const picture = blob(20, 'c');

test('any title comes back from a link', () => {
  const titles = fc.string({ unit: 'grapheme', maxLength: 10 });
  const roundTrip = fc.property(titles, (title) => {
    expect(readFragment(fragmentFor({ picture, title }))).toEqual({ picture, title: tidy(title) });
  });
  fc.assert(roundTrip, { seed: 1 });
});

test.each([picture.slice(1), `${picture}0`, picture.replace('c', 'x'), '%E0%A4'])(
  '%s is broken',
  (digits) => {
    expect(readFragment(`#/gallery/${digits}?title=cat`)).toBe('broken');
  },
);

test('the picture survives capitals, and a title that is cut off or too long', () => {
  expect(readFragment(`#/gallery/${picture.toUpperCase()}`)).toEqual({ picture, title: '' });
  expect(readFragment(`#/gallery/${picture}?title=B%C3`)).toMatchObject({ picture });
  expect(readFragment(`#/gallery/${picture}?title=${'a'.repeat(5000)}`).title).toHaveLength(80);
});

test('the gallery itself is no link', () => {
  for (const fragment of ['#/gallery', '#/gallery/', '#/gallery?from=chat'])
    expect(readFragment(fragment)).toBeNull();
});

test('a 16×16 picture comes back from a link', () => {
  const large = { picture: picture.repeat(4), title: 'cat' };
  expect(readFragment(fragmentFor(large))).toEqual(large);
  expect(readFragment(`#/gallery/${picture.repeat(2)}`)).toBe('broken');
});
