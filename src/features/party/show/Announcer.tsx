import type { VNode } from 'preact';
import { findMode } from '../../../modes/catalogue';
import { nameOf, PixelArt } from '../../../ui';
import { modeName } from '../../../shell/modes/names';
import { MASCOT } from '../../../shell/page/mascot';
import { teamName } from '../plan/teams';
import type { RoomContext, RoomProps } from '../../../shell/visit/context';
import { lines } from './lines';
import { newsOf } from './story';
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
    a: 'seat' in news ? name(news.seat) : '',
    b: 'other' in news ? name(news.other) : '',
    n: 'count' in news ? news.count : 0,
    game: played ? modeName(played.id) : '',
  };
  const turn = code.charCodeAt(0) + code.charCodeAt(1) + party.played + (isTitle ? 2 : 0);
  const pick = (wordings: string[]): string => wordings[turn % wordings.length]!;
  const isLast = isTitle && party.played > 0 && party.played === party.playlist.length - 1;
  return [isLast && pick(lines()['last-game'](facts)), pick(lines()[news.is](facts))]
    .filter(Boolean)
    .join(' ');
}

/** The mascot, with a word on what has happened. */
export const Announcer = ({ context, moment }: RoomProps & { moment: Moment }): VNode => (
  <div class="announcer">
    <PixelArt art={MASCOT.happy} />
    <p>{lineFor(context, moment)}</p>
  </div>
);
