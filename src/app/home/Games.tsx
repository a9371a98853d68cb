import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allGames, familiesOf, type Family } from '../../shell/modes/families';
import { ModeArt, seatsText } from '../../shell/modes/ModeArt';
import { modeName } from '../../shell/modes/names';
import { lazy } from '../../shell/page/lazy';
import { t } from './messages';
import { t as common } from '../../shell/page/messages';

const FamilyDialog = lazy(async () => (await import('./choosing')).FamilyDialog, 'part');

/** A poster for each family of games. */
export function Games(): VNode {
  const [opened, setOpened] = useState<Family | null>(null);
  return (
    <section class="home-games">
      <h2 class="shelf-title">{t.games}</h2>
      <div class="posters">
        {familiesOf(allGames()).map((family) => {
          const { id, games } = family;
          return (
            <button
              key={id}
              class="mode-tile"
              data-family={id}
              aria-haspopup="dialog"
              onClick={() => setOpened(family)}
            >
              <ModeArt card={games[0]} />
              <strong>{modeName(id)}</strong>
              <small>
                {games.length > 1 ? common.games({ count: games.length }) : seatsText(games[0])}
              </small>
            </button>
          );
        })}
      </div>
      {opened && <FamilyDialog family={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
