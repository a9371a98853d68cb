import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { findMode } from '../../../modes/catalogue';
import { nameOf, PixelArt, fill } from '../../../ui';
import { modeName } from '../../../shell/modes/names';
import { MASCOT } from '../../../shell/page/mascot';
import { played } from '../../../shell/platform/played';
import { teamName } from '../plan/teams';
import type { RoomContext, RoomProps } from '../../../shell/visit/context';
import { linesAt, type Line, type Moment } from './lines';
import { t } from './messages';
import './show.css';

function wordingOf({ topic, index }: Line, { room, player }: RoomContext): string {
  const party = room.party!;
  const game = findMode(party.games.at(-1)?.mode ?? '')?.card;
  const name = (id: number): string => (party.teams.length > 0 ? teamName(id) : nameOf(player(id)));
  return fill(t.lines[topic.is][index]!, {
    name: 'seat' in topic ? name(topic.seat) : '',
    rival: 'other' in topic ? name(topic.other) : '',
    count: 'count' in topic ? topic.count : 0,
    game: game ? modeName(game.id) : '',
  });
}

/** The mascot, with a word on what has happened. */
export function Announcer({ context, moment }: RoomProps & { moment: Moment }): VNode {
  const lines = linesAt(moment, context.room.party!, context.code);
  const ids = lines.map(({ id }) => id).join(' ');
  useEffect(() => played.add(ids.split(' ')), [ids]);
  return (
    <div class="announcer">
      <PixelArt art={MASCOT.happy} />
      <p>{lines.map((line) => wordingOf(line, context)).join(' ')}</p>
    </div>
  );
}
