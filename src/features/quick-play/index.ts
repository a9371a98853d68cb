import type { Feature } from '../../shell/feature';
import { lazy } from '../../shell/page/lazy';
import { readPublicCode } from './codes';
import { warnedOfStrangers } from './consent';
import { t } from './entry/messages';

export const quickPlay: Feature = {
  order: 3,
  pages: [
    {
      name: 'quick',
      Component: lazy(async () => (await import('./QuickPage')).QuickPage),
      isGame: (id) => id !== '',
    },
  ],
  // With a faulty config.json the link stays, and its page says what is wrong.
  homeLink: (config) =>
    (!config || !!config.problem || config.quickPlay) && {
      ...t,
      href: '#/quick',
      icon: 'bolt',
      place: 'friends',
    },
  room: () => import('./room'),
  inRoom: () => import('./in-room'),
  publicRoomAt(code) {
    const mode = readPublicCode(code)?.mode;
    if (!mode) return null;
    return {
      searchAddress: `#/quick/${mode}`,
      detour: (config) => (warnedOfStrangers.value && config?.quickPlay ? null : '#/quick'),
    };
  },
};
