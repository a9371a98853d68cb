import type { VNode } from 'preact';
import type { ModeUi, Player, ScreenProps } from '../../../../kit/screens';
import { crownDamageBy } from '../../events';
import type { Reason } from '../../state';
import { ui as duelUi } from '../../ui';
import { Key } from '../../ui/parts';
import type { Rival } from '../../ui/props';
import { Screen as DuelScreen } from '../../ui/Screen';
import type { Action, View, Settings } from '../mode';
import { OPPONENT_SIDE, opponentAbove, OPPONENTS } from '../opponents';
import { STAR_CROWNS, starsFor } from '../progress';
import { FACES } from './faces';
import { Menu } from './Menu';
import { keepGames } from './shelf';
import { Stars } from './Stars';
import { t } from './messages';
import './ladder.css';

/** Damage to a crown that the opponent has a word for. */
const HEAVY_BLOW = 2;

type Props = ScreenProps<View, Action>;

function EndingKeys({ view, send }: Props): VNode {
  const canClimb = view.outcome?.winner === 0 && opponentAbove(view.opponent);
  const onward: Action = canClimb ? { type: 'climb' } : { type: 'rematch', wanted: true };
  return (
    <>
      <Key main press={() => void send(onward)}>
        {canClimb ? t.climb : t.again}
      </Key>
      <Key press={() => void send({ type: 'rematch', wanted: false })}>{t.toLadder}</Key>
    </>
  );
}

function rivalOf(props: Props): Rival {
  const { opponent, outcome, games } = props.view;
  const { habit, hurt, hits, beaten, gloats } = t.characters[opponent];
  const game = outcome && games.at(-1)!;
  const stars = game ? starsFor(game) : 0;
  const nextCrown = STAR_CROWNS[stars];
  return {
    face: FACES[opponent],
    lineUp: OPPONENTS[opponent].lineUp,
    says(events) {
      if (game) return { won: beaten, lost: gloats, tied: t.tied }[game.result];
      const [taken, dealt] = [crownDamageBy(0, events), crownDamageBy(OPPONENT_SIDE, events)];
      if (Math.max(taken, dealt) < HEAVY_BLOW) return habit;
      return taken > dealt ? hurt : hits;
    },
    ending: {
      score: <Stars count={stars} />,
      keys: <EndingKeys {...props} />,
      note: stars === 0 ? '' : nextCrown ? t.nextStar({ crown: nextCrown }) : t.allStars,
    },
  };
}

function Screen(props: Props): VNode {
  const { opponent, seats } = props.view;
  const { name } = t.characters[opponent];
  const player = (id: number): Player =>
    id === seats[OPPONENT_SIDE]
      ? { id, name, tag: '0000', bot: null, presence: 'here' }
      : props.player(id);
  return <DuelScreen {...props} player={player} rival={rivalOf(props)} />;
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  Menu,
  announce: duelUi.announce,
  howTo: duelUi.howTo,
  settingLabels: () => t.settings,
  refusals: duelUi.refusals,
  keep: keepGames,
  isAtRest: ({ outcome }) => outcome !== null,
  revealsItself: true,
};
