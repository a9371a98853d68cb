// Who looks at each phase in the tour, and on which screens.
import { SIZES } from '../../browser/support';

/** Where room runs out first. */
export const TIGHT = [SIZES.largeText, SIZES.smallLandscape];
const USUAL = [SIZES.smallLandscape, SIZES.landscape, SIZES.desktop, SIZES.phone];
export const EVERY_SIZE = [SIZES.largeText, SIZES.smallPhone, ...USUAL];

export const PAGES = {
  home: '#/',
  alone: '#/alone',
  gallery: '#/gallery',
  lists: '#/lists',
  classes: '#/classes',
  settings: '#/settings',
  pair: '#/pair',
};

export function viewersOf({ seats }, players: number) {
  const hasRoom = seats.max > 1;
  const isFewest = players === seats.min;
  const tight = { lang: 'de', seat: 0, fitsAt: TIGHT };
  return [
    { name: 'en', lang: 'en', seat: 0, share: 0.3, fitsAt: USUAL },
    { name: 'de', lang: 'de', seat: players - 1, share: 0.9, fitsAt: EVERY_SIZE },
    { name: 'plain', lang: 'de', seat: 0, share: 0.7, isPlain: true, fitsAt: [SIZES.smallPhone] },
    hasRoom && {
      name: 'tv',
      lang: 'de',
      seat: null,
      share: 0.6,
      fitsAt: [SIZES.smallTv, SIZES.tv],
    },
    hasRoom && players === seats.max && { name: 'idle', ...tight, share: 0.5, notice: 'idle' },
    hasRoom && isFewest && { name: 'tips', ...tight, share: 0.1, isAlone: true },
    isFewest && { name: 'saving', ...tight, share: 0, isAlone: true, notice: 'saving' },
  ].filter(Boolean);
}
