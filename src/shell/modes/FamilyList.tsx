import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatList, Icon, Modal } from '../../ui';
import { familiesOf, type Family, type Game } from './families';
import { ModeArt } from './ModeArt';
import { ModeTile } from './ModeTile';
import { modeName, modeWords } from './names';
import { gameWords } from './variants';
import { t as common } from '../page/messages';

/** A longer list of names would dwarf the tile. */
const MOST_NAMED = 4;

export interface FamilyListProps {
  games: Game[];
  isCurrent?(game: Game): boolean;
  /** Replaces a game's tagline, as with why it cannot be played here. */
  noteOn?(game: Game): string | null;
  /** Replaces a game's number of players. */
  seatsOf?(game: Game): string | undefined;
  onPick(game: Game): void;
}

/** A tile for each family of these games. One with several opens them. */
export function FamilyList({ games, isCurrent, noteOn, seatsOf, onPick }: FamilyListProps): VNode {
  const [opened, setOpened] = useState<Family | null>(null);
  const tileOf = (game: Game): VNode => (
    <button
      key={game.variant ?? game.id}
      class="mode-tile"
      data-game={game.id}
      aria-current={isCurrent?.(game)}
      onClick={() => {
        setOpened(null);
        onPick(game);
      }}
    >
      <ModeTile card={game} note={noteOn?.(game)} seats={seatsOf?.(game)} />
    </button>
  );
  return (
    <div class="mode-grid family-list">
      {familiesOf(games).map((family) =>
        family.games.length === 1 ? (
          tileOf(family.games[0])
        ) : (
          <button
            key={family.id}
            class="mode-tile"
            data-family={family.id}
            aria-haspopup="dialog"
            aria-current={isCurrent && family.games.some(isCurrent)}
            onClick={() => setOpened(family)}
          >
            <FamilyFace {...family} />
          </button>
        ),
      )}
      {opened && (
        <Modal title={modeName(opened.id)} onClose={() => setOpened(null)}>
          {opened.games.map(tileOf)}
        </Modal>
      )}
    </div>
  );
}

const FamilyFace = ({ id, games }: Family): VNode => (
  <>
    <ModeArt card={games[0]} />
    <span class="mode-text">
      <strong>{modeName(id)}</strong>
      <span class="mode-tagline">
        {games.length > MOST_NAMED
          ? modeWords(id).tagline
          : formatList(
              games.map((game) => gameWords(game).name),
              { style: 'narrow' },
            )}
      </span>
      <span class={`mode-seats group-${games[0].group}`}>
        {common.games({ count: games.length })} <Icon name="next" />
      </span>
    </span>
  </>
);
