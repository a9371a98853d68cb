import type { ModeUi } from '../../../kit/screens';
import type { Action, Reason, View } from '../state';
import { CROWN, SYMBOL_ART } from './art';
import { isTaught } from './coach';
import { figurineFrame } from './figurineArt';
import { Screen } from './Screen';
import { t } from './messages';
import type { Settings } from '../settings';
import { fill } from '../../../ui';

function announce({ phase, round, own, outcome }: View): string {
  if (outcome) {
    if (outcome.winner === null) return t.tie;
    if (!own) return fill(t.endings[outcome.by], { round });
    return outcome.winner === own.side ? t.victory : t.defeat;
  }
  if (phase === 'picking') return own ? t.pickTitle : t.picking;
  return phase === 'spinning'
    ? `${t.round({ round })}. ${own ? t.firstSpin : t.secretSpins}`
    : t.reveal;
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  announce,
  revealsItself: true,
  lobby: {
    Extras: () => (
      <p class="muted">
        {isTaught.value ? t.aloneHint : t.lessonHint} <a href="#/new/wheels-ladder">{t.toLadder}</a>
      </p>
    ),
  },
  howTo: {
    art: [SYMBOL_ART.D, figurineFrame('warrior', 'gold', 'cheer'), CROWN],
    lines: () => t.howTo,
  },
  settingLabels: () => t.settings,
  refusals: () => t.refusals,
};
