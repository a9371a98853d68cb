import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findMode } from '../../../modes/catalogue';
import { Button, Card, Icon, say } from '../../../ui';
import { LastResults } from '../../../shell/lobby/LastResults';
import { ModeArt } from '../../../shell/ModeTile';
import { Confirm } from '../../../shell/Confirm';
import { ReportLink } from '../../classroom/reports/ReportLink';
import type { SeatProps } from '../../../shell/session/seat';
import { strings as playStrings } from '../../../shell/match/strings';
import { Compere } from '../show/Compere';
import { common } from '../../../shell/strings';
import { PartyTable } from './PartyTable';
import { planning } from './planning';
import { strings } from './strings';
import { TeamChoice } from './teams';
import { TeamsDialog } from './TeamsDialog';
import './party.css';

export function Playlist({ seat }: SeatProps): VNode {
  const t = strings();
  const { playlist, played } = seat.room.party!;
  return (
    <ol class="playlist" aria-label={t.playlist}>
      {playlist.map((id, index) => {
        const card = findMode(id)?.card;
        return (
          <li key={index} aria-current={index === played && 'step'} title={card && say(card.name)}>
            {card && <ModeArt card={card} />}
            <span class="sr-only">{card && say(card.name)}</span>
            {index < played && <Icon name="check" label={t.played} />}
          </li>
        );
      })}
    </ol>
  );
}

/** The night between two games. */
export function PartyCard({ seat }: SeatProps): VNode {
  const t = strings();
  const { playlist, played } = seat.room.party!;
  const [open, setOpen] = useState<'end' | 'skip' | 'teams' | null>(null);
  const close = (): void => setOpen(null);
  const mine = seat.members.find(({ id }) => id === seat.me);
  return (
    <Card class="party" title={`${common().partyNight}: ${t.game(played + 1, playlist.length)}`}>
      <Playlist seat={seat} />
      {played > 0 && <Compere seat={seat} moment="standings" />}
      <PartyTable seat={seat} />
      {played === 0 && mine && mine.team !== null && <TeamChoice seat={seat} member={mine} />}
      <div class="chips party-controls">
        {!seat.tv && <LastResults seat={seat} />}
        <ReportLink seat={seat} />
        {seat.runsGames && (
          <>
            {played === 0 && (
              <Button size="sm" icon="people" onClick={() => setOpen('teams')}>
                {t.teams}
              </Button>
            )}
            <Button size="sm" icon="menu" onClick={() => (planning.value = true)}>
              {t.changeGames}
            </Button>
            <Button size="sm" icon="skip" onClick={() => setOpen('skip')}>
              {playStrings().skip}
            </Button>
            <Button variant="ghost" size="sm" icon="stop" onClick={() => setOpen('end')}>
              {t.end}
            </Button>
          </>
        )}
      </div>
      {open === 'teams' && <TeamsDialog seat={seat} onClose={close} />}
      {open === 'skip' && (
        <Confirm
          question={playStrings().skipGameQuestion}
          warning={t.skipWarning}
          action={playStrings().skipGame}
          onConfirm={() => seat.ask({ type: 'skip-game' })}
          onClose={close}
        />
      )}
      {open === 'end' && (
        <Confirm
          question={t.endQuestion}
          warning={played > 0 ? t.endWarning : t.callOffWarning}
          action={t.end}
          onConfirm={() => seat.ask({ type: played > 0 ? 'replan' : 'playlist', modes: [] })}
          onClose={close}
        />
      )}
    </Card>
  );
}
