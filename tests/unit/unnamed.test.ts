import { expect, test } from 'vitest';
import { rowsToShow } from '../../src/features/party/plan/anonymous';

test.each([
  [true, true, [1, 2, 3, 4, 5], [1, 2, 3]],
  [true, true, [1, 2, 2, 2, 2], [1]],
  [true, true, [1, 2], [1, 2]],
  [true, true, [1, 2, undefined, undefined, undefined], [1, 2]],
  [true, false, [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]],
  [false, true, [1, 2, 3, 4, 5], [1, 2, 3, 4, 5]],
])(
  'big screen %s, anonymous %s: of five players, %j show as %j',
  (tv, anonymous, places, shown) => {
    const room = { settings: {}, carriedSettings: { anonymous }, seated: [1, 2, 3, 4, 5] };
    const rows = places.map((place) => ({ place }));
    expect(rowsToShow({ tv, room }, rows).map(({ place }) => place)).toEqual(shown);
  },
);
