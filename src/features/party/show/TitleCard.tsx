import type { VNode } from 'preact';
import { findMode } from '../../../modes/catalogue';
import { Button } from '../../../ui';
import { ModeArt } from '../../../shell/modes/ModeArt';
import { Playlist } from './PartyCard';
import { HowTo } from '../../../shell/modes/HowTo';
import { modeIfLoaded } from '../../../shell/modes/modes';
import type { RoomProps } from '../../../shell/visit/context';
import { Announcer } from './Announcer';
import { useStinger } from '../../../shell/match/Music';
import { modeName, modeWords } from '../../../shell/modes/names';
import { t } from '../../../shell/match/messages';
import { t as planText } from '../plan/messages';

/** Announces each game of a party night, while its clock waits. */
export function TitleCard({ context }: RoomProps): VNode | null {
  const { mode, party } = context.room;
  const card = findMode(mode)?.card;
  const ui = modeIfLoaded(mode)?.ui;
  useStinger(context, 'title');
  if (!card || !party) return null;
  return (
    <div class={`title-card rays group-${card.group}`} role="status">
      <div class="title-card-game">
        <p>{planText.game({ number: party.played + 1, of: party.playlist.length })}</p>
        <ModeArt card={card} />
        <h2>{modeName(card.id)}</h2>
        {context.tv && <p>{modeWords(card.id).tagline}</p>}
        <Playlist context={context} />
      </div>
      <div class="title-card-talk">
        <Announcer context={context} moment="title" />
        {ui && <HowTo ui={ui} />}
        {context.runsGames && (
          <Button icon="skip" onClick={() => context.ask({ type: 'skip', what: 'intro' })}>
            {t.skip}
          </Button>
        )}
      </div>
    </div>
  );
}
