import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import type { Party } from '../../room';
import { Button, Card, Confetti, Icon, playSound, Podium, Ranking, say } from '../../ui';
import { ModeArt } from '../ModeTile';
import { Confirm } from '../play/Confirm';
import type { SeatProps } from '../play/seat';
import { common } from '../strings';
import { planning } from './Planner';
import { strings } from './strings';
import './party.css';

interface PartyProps extends SeatProps {
  party: Party;
}

const END = { type: 'playlist' as const, modes: [] };
const ROWS = 8;

/** The standings between games, and the champion after the last. */
export const PartyCard = (props: PartyProps): VNode =>
  props.party.played < props.party.playlist.length ? (
    <Underway {...props} />
  ) : (
    <Finale {...props} />
  );

function Underway({ seat, party }: PartyProps): VNode {
  const t = strings();
  const { playlist, played, standings } = party;
  const [asking, setAsking] = useState(false);
  return (
    <Card class="party" title={`${common().partyNight}: ${t.game(played + 1, playlist.length)}`}>
      <ol class="playlist" aria-label={t.playlist}>
        {playlist.map((id, index) => {
          const card = findMode(id)?.card;
          return (
            <li
              key={index}
              aria-current={index === played && 'step'}
              title={card && say(card.name)}
            >
              {card && <ModeArt card={card} />}
              <span class="sr-only">{card && say(card.name)}</span>
              {index < played && <Icon name="check" label={t.played} />}
            </li>
          );
        })}
      </ol>
      {standings.length > 0 && (
        <Ranking
          ranking={standings}
          player={seat.player}
          me={seat.me}
          limit={ROWS}
          detail={({ points, gained }) => (
            <>
              {gained > 0 && <span class="party-gain">+{gained}</span>} <b>{points}</b>
            </>
          )}
        />
      )}
      {seat.isOwner && (
        <Button variant="ghost" size="sm" icon="stop" onClick={() => setAsking(true)}>
          {t.end}
        </Button>
      )}
      {asking && (
        <Confirm
          question={t.endQuestion}
          warning={t.endWarning}
          action={t.end}
          onConfirm={() => seat.ask(END)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

function Finale({ seat, party: { standings } }: PartyProps): VNode {
  const t = strings();
  const winners = standings.filter(({ place }) => place === 1).length;
  useEffect(() => void (winners > 0 && playSound('win')), []);
  const table = { player: seat.player, me: seat.me };
  const ranking = standings.map((row) => ({ ...row, score: row.points }));
  return (
    <Card class="party party-finale" title={t.champions(Math.max(1, winners))}>
      {winners > 0 ? <Confetti /> : <p class="muted">{t.nobody}</p>}
      <Podium ranking={ranking} {...table} />
      {ranking.length > 3 && <Ranking ranking={ranking.slice(3)} limit={ROWS - 3} {...table} />}
      {seat.isOwner && (
        <div class="button-row">
          <Button variant="brand" size="sm" icon="trophy" onClick={() => (planning.value = true)}>
            {t.again}
          </Button>
          <Button size="sm" onClick={() => seat.ask(END)}>
            {t.done}
          </Button>
        </div>
      )}
    </Card>
  );
}
