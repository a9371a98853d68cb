// Who looks at each phase in the tour, and on which screens.
import LANGUAGES from '../../../src/text/languages.json' with { type: 'json' };
import { SIZES } from '../../browser/support';

/** The language that the tour shows beside English. */
export const LANGUAGE = process.env.TOUR_LANGUAGE ?? 'de';
if (!Object.hasOwn(LANGUAGES, LANGUAGE))
  throw new Error(`TOUR_LANGUAGE must be one of ${Object.keys(LANGUAGES).join(', ')}`);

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
  const tight = { lang: LANGUAGE, seat: 0, fitsAt: TIGHT };
  return [
    // Another language's tour need not repeat English.
    LANGUAGE === 'de' && { name: 'en', lang: 'en', seat: 0, share: 0.3, fitsAt: USUAL },
    { name: LANGUAGE, lang: LANGUAGE, seat: players - 1, share: 0.9, fitsAt: EVERY_SIZE },
    {
      name: 'plain',
      lang: LANGUAGE,
      seat: 0,
      share: 0.7,
      isPlain: true,
      fitsAt: [SIZES.smallPhone],
    },
    hasRoom && {
      name: 'tv',
      lang: LANGUAGE,
      seat: null,
      share: 0.6,
      fitsAt: [SIZES.smallTv, SIZES.tv],
    },
    hasRoom && players === seats.max && { name: 'idle', ...tight, share: 0.5, notice: 'idle' },
    hasRoom && isFewest && { name: 'tips', ...tight, share: 0.1, isAlone: true },
    isFewest && { name: 'saving', ...tight, share: 0, isAlone: true, notice: 'saving' },
  ].filter(Boolean);
}
