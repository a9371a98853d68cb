import type { VNode } from 'preact';
import { multiplayerCards } from '../../shell/modes/modes';
import { ModeTile } from '../../shell/modes/ModeTile';
import { Page } from '../../shell/page/Page';
import { Card } from '../../ui';
import { NewNight, NightTable } from './NightTable';
import { isOffered } from './offered';
import { tonight } from './tonight';
import { t } from './messages';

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
      {multiplayerCards()
        .filter(isOffered)
        .map((card) => (
          <a key={card.id} class="mode-tile" href={`#/together/${card.id}`}>
            <ModeTile card={card} />
          </a>
        ))}
    </div>
  </Page>
);
