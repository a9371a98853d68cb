import type { VNode } from 'preact';
import { findMode } from '../../../modes/catalogue';
import { Button, say } from '../../../ui';
import { ModeArt } from '../../../shell/ModeTile';
import { Playlist } from '../plan/PartyCard';
import { strings as partyStrings } from '../plan/strings';
import { HowTo } from '../../../shell/match/HowTo';
import { modeIfLoaded } from '../../../shell/modes';
import type { SeatProps } from '../../../shell/session/seat';
import { strings as playStrings } from '../../../shell/match/strings';
import { Compere } from './Compere';
import { useStinger } from '../../../shell/frame/Music';

/** Announces each game of a party night, while its clock waits. */
export function TitleCard({ seat }: SeatProps): VNode | null {
  const { mode, party } = seat.room;
  const card = findMode(mode)?.card;
  const ui = modeIfLoaded(mode)?.ui;
  useStinger(seat, 'title');
  if (!card || !party) return null;
  return (
    <div class={`title-card rays group-${card.group}`} role="status">
      <div class="title-card-game">
        <p>{partyStrings().game(party.played + 1, party.playlist.length)}</p>
        <ModeArt card={card} />
        <h2>{say(card.name)}</h2>
        <p>{say(card.tagline)}</p>
        <Playlist seat={seat} />
      </div>
      <div class="title-card-talk">
        <Compere seat={seat} moment="title" />
        {ui && seat.tv && <HowTo ui={ui} />}
        {seat.runsGames && (
          <Button icon="skip" onClick={() => seat.ask({ type: 'skip', what: 'intro' })}>
            {playStrings().skip}
          </Button>
        )}
      </div>
    </div>
  );
}
