import type { VNode } from 'preact';
import type { ModeCard } from '../../engine';
import { allGames } from '../../shell/modes/families';
import { ModeTile } from '../../shell/modes/ModeTile';
import { t as common } from '../../shell/page/messages';
import { Page } from '../../shell/page/Page';
import { Card } from '../../ui';
import { NewNight, NightTable } from './NightTable';
import { isOffered } from './offered';
import { MAX_NAMES } from './people';
import { tonight } from './tonight';
import { t } from './messages';

/** Two are always enough, since bots fill up. */
const seatsOf = ({ seats: { max } }: ModeCard): string =>
  (max === 2 ? common.players : common.playerRange)({ min: 2, max: Math.min(max, MAX_NAMES) });

export const GameList = (): VNode => (
  <Page title={t.title}>
    <p class="muted">{t.intro}</p>
    {tonight.value.length > 0 && (
      <Card title={t.tonight}>
        <NightTable />
        <NewNight />
      </Card>
    )}
    <div class="mode-grid">
      {allGames()
        .filter(isOffered)
        .map((card) => (
          <a key={card.id} class="mode-tile" href={`#/together/${card.id}`}>
            <ModeTile card={card} seats={seatsOf(card)} />
          </a>
        ))}
    </div>
  </Page>
);
