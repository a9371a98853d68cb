import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findMode } from '../../../modes/catalogue';
import { Button, Card, Icon } from '../../../ui';
import { LastResults } from '../../../shell/lobby/LastResults';
import { ModeArt } from '../../../shell/modes/ModeArt';
import { Confirm } from '../../../shell/page/Confirm';
import type { RoomProps } from '../../../shell/visit/context';
import { Announcer } from './Announcer';
import { expectedIn, headCount, isFollowing, useFollowing } from '../plan/following';
import { totalMinutes } from '../plan/lengths';
import { PartyTable } from '../plan/PartyTable';
import { planning } from '../plan/planning';
import { TeamChoice } from '../plan/teams';
import { TeamsDialog } from '../plan/TeamsDialog';
import { modeName } from '../../../shell/modes/names';
import { Slot } from '../../../shell/feature';
import { t as partyText } from '../messages';
import { t as matchText } from '../../../shell/match/messages';
import { t } from '../plan/messages';
import '../plan/party.css';

export function Playlist({ context }: RoomProps): VNode {
  const { playlist, played } = context.room.party!;
  return (
    <ol class="playlist" aria-label={t.playlist}>
      {playlist.map((id, index) => {
        const card = findMode(id)?.card;
        return (
          <li
            key={index}
            aria-current={index === played && 'step'}
            title={card && modeName(card.id)}
          >
            {card && <ModeArt card={card} />}
            <span class="sr-only">{card && modeName(card.id)}</span>
            {index < played && <Icon name="check" label={t.played} />}
          </li>
        );
      })}
    </ol>
  );
}

/** The night between two games. */
export function PartyCard({ context }: RoomProps): VNode {
  const { playlist, played } = context.room.party!;
  const [open, setOpen] = useState<'end' | 'skip' | 'teams' | null>(null);
  const close = (): void => setOpen(null);
  const mine = context.members.find(({ id }) => id === context.me);
  const toCome = playlist.slice(played);
  const minutes = totalMinutes(toCome, headCount(context, played > 0 ? 0 : expectedIn(context)));
  useFollowing(context);
  return (
    <Card class="party" title={t.cardTitle({ number: played + 1, of: playlist.length })}>
      <Playlist context={context} />
      <p class="small party-length">
        {t.toCome({ count: toCome.length, minutes })}{' '}
        {context.runsGames && isFollowing(context) && <span>{t.follows}</span>}
      </p>
      {played > 0 && <Announcer context={context} moment="standings" />}
      <PartyTable context={context} />
      {played === 0 && mine && mine.team !== null && <TeamChoice context={context} member={mine} />}
      <div class="chips party-controls">
        {!context.tv && <LastResults context={context} />}
        <Slot name="resultButtons" context={context} />
        {context.runsGames && (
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
              {matchText.skip}
            </Button>
            <Button variant="ghost" size="sm" icon="stop" onClick={() => setOpen('end')}>
              {t.end}
            </Button>
          </>
        )}
      </div>
      {open === 'teams' && <TeamsDialog context={context} onClose={close} />}
      {open === 'skip' && (
        <Confirm
          question={partyText.skipGameQuestion}
          warning={t.skipWarning}
          action={partyText.skipGame}
          onConfirm={() => context.ask({ type: 'skip-game' })}
          onClose={close}
        />
      )}
      {open === 'end' && (
        <Confirm
          question={t.endQuestion}
          warning={played > 0 ? t.endWarning : t.callOffWarning}
          action={t.end}
          onConfirm={() => context.ask({ type: played > 0 ? 'replan' : 'playlist', modes: [] })}
          onClose={close}
        />
      )}
    </Card>
  );
}
