import type { ModeUi } from '../../../kit/screens';
import type { Action, Reason, View } from '../state';
import { CROWN, SYMBOL_ART } from './art';
import { isTaught } from './coach';
import { figurineFrame } from './figurineArt';
import { Screen } from './Screen';
import { strings } from './strings';

function announce({ phase, round, own, outcome }: View): string {
  const t = strings();
  if (outcome) {
    if (outcome.winner === null) return t.tie;
    if (!own) return t.endings[outcome.by](round);
    return outcome.winner === own.side ? t.victory : t.defeat;
  }
  if (phase === 'picking') return own ? t.pickTitle : t.picking;
  return phase === 'spinning'
    ? `${t.round(round)}. ${own ? t.firstSpin : t.secretSpins}`
    : t.reveal;
}

export const ui: ModeUi<View, Action, Reason> = {
  Screen,
  announce,
  revealsItself: true,
  lobby: {
    Extras: () => (
      <p class="muted">
        {isTaught.value ? strings().aloneHint : strings().lessonHint}{' '}
        <a href="#/new/wheels-ladder">{strings().toLadder}</a>
      </p>
    ),
  },
  howTo: [
    {
      art: SYMBOL_ART.D,
      text: {
        en: 'Spin up to three times, and lock the drums you like. Every symbol past the second counts.',
        de: 'Dreh bis zu dreimal und halte gute Walzen fest. Jedes Symbol ab dem dritten zählt.',
      },
    },
    {
      art: figurineFrame('warrior', 'gold', 'cheer'),
      text: {
        en: 'Squares and Diamonds charge your two heroes. Hammers build a bulwark against low shots.',
        de: 'Quadrate und Rauten laden deine zwei Helden auf. Hämmer bauen eine Mauer gegen tiefe Schüsse.',
      },
    },
    {
      art: CROWN,
      text: {
        en: 'A charged hero acts by itself. Bring the other crown to 0 to win.',
        de: 'Ein geladener Held legt von selbst los. Bring die andere Krone auf 0, um zu gewinnen.',
      },
    },
  ],
  refusals: {
    'needs-two': { en: 'A duel takes two players.', de: 'Zu einem Duell gehören zwei.' },
    twins: { en: 'Pick two different heroes.', de: 'Wähle zwei verschiedene Helden.' },
    'spin-first': { en: 'Spin first.', de: 'Dreh zuerst.' },
    'all-locked': { en: 'Unlock a drum, or confirm.', de: 'Löse eine Walze oder drück Fertig.' },
    'no-spins-left': { en: 'You have had three spins.', de: 'Du hast schon dreimal gedreht.' },
    'already-done': { en: 'That is already confirmed.', de: 'Das ist schon bestätigt.' },
    'out-of-turn': { en: 'That cannot be done now.', de: 'Das geht gerade nicht.' },
  },
};
