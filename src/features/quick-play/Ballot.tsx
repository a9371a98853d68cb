import type { VNode } from 'preact';
import { Button, Card } from '../../ui';
import { ModeArt } from '../../shell/modes/ModeArt';
import { multiplayerCards } from '../../shell/modes/modes';
import type { RoomProps } from '../../shell/visit/context';
import { modeName } from '../../shell/modes/names';
import { t } from './messages';
import './quick-play.css';

/** The games that have a seat for everyone here, each with its votes. */
export function Ballot({ context }: RoomProps): VNode {
  const { room, me } = context;
  const people = context.members.filter(
    ({ bot, kind, presence }) => !bot && kind === 'player' && presence !== 'away',
  );
  const cards = multiplayerCards().filter(
    ({ id, publicStart, seats }) =>
      publicStart && people.length <= seats.max && !(id in room.mustUpdate),
  );
  return (
    <Card class="ballot" title={t.vote}>
      <div class="chips">
        {cards.map((card) => {
          const voters = people.filter(({ vote }) => vote === card.id);
          return (
            <Button
              key={card.id}
              size="sm"
              aria-pressed={voters.some(({ id }) => id === me)}
              onClick={() => context.ask({ type: 'vote', mode: card.id })}
            >
              <ModeArt card={card} />
              {modeName(card.id)} <b>{voters.length || ''}</b>
            </Button>
          );
        })}
      </div>
    </Card>
  );
}
