import type { VNode } from 'preact';
import { findMode } from '../../../modes/catalogue';
import { nameOf, PixelArt, fill } from '../../../ui';
import { modeName } from '../../../shell/modes/names';
import { MASCOT } from '../../../shell/page/mascot';
import { teamName } from '../plan/teams';
import type { RoomContext, RoomProps } from '../../../shell/visit/context';
import { newsOf } from './story';
import { t } from './messages';
import './show.css';

/** Between two games the mascot speaks twice: over the standings, and on the title card. */
type Moment = 'standings' | 'title';

/** The same on every device, and never the same wording after two games in a row. */
function lineFor({ room, code, player }: RoomContext, moment: Moment): string {
  const party = room.party!;
  const all = newsOf(party);
  const isTitle = moment === 'title';
  const news = (isTitle && all[1]) || all[0]!;
  const played = findMode(party.games.at(-1)?.mode ?? '')?.card;
  const name = (id: number): string => (party.teams.length > 0 ? teamName(id) : nameOf(player(id)));
  const facts = {
    name: 'seat' in news ? name(news.seat) : '',
    rival: 'other' in news ? name(news.other) : '',
    count: 'count' in news ? news.count : 0,
    game: played ? modeName(played.id) : '',
  };
  const turn = code.charCodeAt(0) + code.charCodeAt(1) + party.played + (isTitle ? 2 : 0);
  const pick = (kind: keyof typeof t.lines): string =>
    fill(t.lines[kind][turn % t.lines[kind].length]!, facts);
  const isLast = isTitle && party.played > 0 && party.played === party.playlist.length - 1;
  return [isLast && pick('last-game'), pick(news.is)].filter(Boolean).join(' ');
}

/** The mascot, with a word on what has happened. */
export const Announcer = ({ context, moment }: RoomProps & { moment: Moment }): VNode => (
  <div class="announcer">
    <PixelArt art={MASCOT.happy} />
    <p>{lineFor(context, moment)}</p>
  </div>
);
