import type { VNode } from 'preact';
import { navigate } from '../../shell/address/route';
import { allGames, type Game } from '../../shell/modes/families';
import { FamilyList } from '../../shell/modes/FamilyList';
import { gameAddress } from '../../shell/modes/variants';
import { Page } from '../../shell/page/Page';
import { t } from './entry/messages';

const isSolo = ({ seats }: Game): boolean => seats.max === 1;

/** `#/alone`: every game, those that are made for one first. */
export const GamesPage = (): VNode => (
  <Page title={t.name}>
    <FamilyList
      games={allGames().sort((a, b) => Number(isSolo(b)) - Number(isSolo(a)))}
      seatsOf={(game) => (isSolo(game) ? undefined : t.withBots)}
      onPick={(game) => navigate(gameAddress('alone', game))}
    />
  </Page>
);
