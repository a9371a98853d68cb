import type { VNode } from 'preact';
import type { SeatId } from '../../../../engine';
import type { LobbyProps, ModeUi, Player } from '../../../../kit/screens';
import { isMask } from '../flow/anonymity';
import {
  LEARNED_BY_ASKING,
  OWN_LANGUAGE_SETTINGS,
  picksOnly,
  VOCABULARY_SETTINGS,
} from '../model/settings';
import type { Action, Reason } from '../model/state';
import type { View } from '../model/view';
import { describe } from './describe';
import { LobbyNotice } from './LobbyNotice';
import { keep } from './progress/keep';
import type { WordScreens, Props } from './parts/contract';
import { MASK_ART } from './parts/pictures';
import { Play } from './Play';
import { WordResults } from './Results';
import { LobbyExtras, takeListToOpen } from './sources/WordSource';
import { t } from './messages';
import './words.css';

const masked = (id: SeatId): Player => ({
  id,
  name: t.someone,
  tag: '0000',
  avatar: MASK_ART,
  bot: null,
  presence: 'here',
});

function unusedSettings({
  settings,
  attachedLabel,
  isOnePhone,
}: Omit<LobbyProps, 'attach'>): string[] {
  const hasOnePart =
    settings.ask === 'order' || settings.topic === 'numbers' || settings.topic === 'phrases';
  return [
    ...(attachedLabel === null ? [] : Object.keys(VOCABULARY_SETTINGS)),
    ...(attachedLabel !== null || isOnePhone ? Object.keys(OWN_LANGUAGE_SETTINGS) : []),
    ...(String(settings.ask) in LEARNED_BY_ASKING ? ['learned'] : []),
    ...(settings.ask === 'order' ? ['level', 'topic'] : []),
    ...(hasOnePart ? ['noun', 'verb', 'adjective'] : []),
    ...(picksOnly(settings) ? ['spelling'] : []),
    ...(settings.ownerPaced ? ['revealSeconds'] : []),
  ];
}

/** `Labels` are those of the game's own settings. The catalogue checks that none is missing. */
export interface WordUi<Shown, Labels> extends Omit<
  ModeUi<View<Shown>, Action, Reason>,
  'settingLabels'
> {
  settingLabels(): typeof t.settings & Labels;
}

/** Makes a mode's screens of a word game's. Its unused settings add to those that all hide. */
export function defineScreens<Shown, Labels = unknown>(
  own: WordScreens<Shown> &
    Omit<ModeUi<View<Shown>>, 'Screen' | 'announce' | 'refusals' | 'settingLabels'> & {
      settingLabels?(): Labels;
    },
): WordUi<Shown, Labels> {
  // The shared screens hand a game's own part of the view back to it unread.
  const screens = own as unknown as WordScreens;
  function Screen(given: Props): VNode {
    const props = {
      ...given,
      player: (id: SeatId) => (isMask(id) ? masked(id) : given.player(id)),
    };
    const { phase } = props.view;
    if (phase === 'results') return <WordResults {...props} screens={screens} />;
    if (screens.AtTables && (phase === 'teams' || phase === 'tables'))
      return <screens.AtTables {...props} />;
    return <Play {...props} screens={screens} />;
  }
  return {
    ...own,
    Screen,
    announce: (view) => describe(screens, view),
    refusals: () => ({ ...t.refusals, 'already-answered': 'silent', 'buzzer-locked': 'silent' }),
    settingLabels: () => ({ ...t.settings, ...(own.settingLabels?.() as Labels) }),
    keep,
    lobby: {
      refreshAttachment: async (attachment) =>
        (await import('./sources/corrected')).corrected(attachment),
      takeAttachment: takeListToOpen,
      Extras: LobbyExtras,
      Notice: LobbyNotice,
      unusedSettings: (lobby) => [
        ...unusedSettings(lobby),
        ...(own.lobby?.unusedSettings?.(lobby) ?? []),
      ],
    },
  };
}
