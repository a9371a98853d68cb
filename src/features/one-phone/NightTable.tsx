import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Confirm } from '../../shell/page/Confirm';
import { Badge, Button, formatNumber, Ranking } from '../../ui';
import { standingsOf } from './night';
import { personNamed } from './people';
import { startNewNight, tonight } from './tonight';
import { t } from './messages';

export function NightTable(): VNode {
  const rows = standingsOf(tonight.value).map((row, seat) => ({ ...row, seat }));
  return (
    <div class="together-night" data-night>
      <p class="muted">{t.afterGames({ count: tonight.value.length })}</p>
      <Ranking
        ranking={rows}
        player={(seat) => personNamed(rows[seat]!.name, seat)}
        hasNoMedals={rows.every(({ place }) => place === 1)}
        detail={({ score, gained }) => (
          <>
            {gained > 0 && <Badge tone="success">{t.gained({ points: gained })}</Badge>}{' '}
            {formatNumber(score)}
          </>
        )}
      />
    </div>
  );
}

export function NewNight(): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="sm" icon="refresh" onClick={() => setAsking(true)}>
        {t.newNight}
      </Button>
      {isAsking && (
        <Confirm
          question={t.newNightQuestion}
          warning={t.newNightWarning}
          action={t.newNight}
          onConfirm={startNewNight}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
