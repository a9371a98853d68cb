// Which of its lines the mascot says.
import { dealFrom, Random } from '../../../engine';
import { MASCOT_LINE, type Party } from '../room/party';
import { newsOf, type News } from './story';
import { t } from './messages';

/** Between two games the mascot speaks twice: over the standings, and on the title card. */
export type Moment = 'standings' | 'title';

type Topic = News | { is: 'next-game' | 'last-game' };

export interface Line {
  id: string;
  topic: Topic;
  /** Its place among the lines on that topic. */
  index: number;
}

/** No topic comes up twice between the same two games. */
function topicsOf(party: Party, moment: Moment): Topic[] {
  const [first, ...others] = newsOf(party) as [News, ...News[]];
  if (moment === 'standings' || party.played === 0) return [first];
  const second: Topic = others.find(({ is }) => is !== first.is) ?? { is: 'next-game' };
  return party.played === party.playlist.length - 1 ? [{ is: 'last-game' }, second] : [second];
}

/** The same on every device. For each topic, every break of the night is dealt a line of its own. */
export function linesAt(moment: Moment, party: Party, code: string): Line[] {
  return topicsOf(party, moment).map((topic) => {
    const ids = t.lines[topic.is].map((_, index) => `${MASCOT_LINE}${topic.is}:${index}`);
    const isOnce = topic.is === 'opening' || topic.is === 'last-game';
    const breaks = isOnce ? 1 : Math.max(party.playlist.length - 1, party.played);
    const dealt = dealFrom(ids, breaks, party.heard, Random.from(code + topic.is));
    const id = dealt[isOnce ? 0 : party.played - 1]!;
    return { id, topic, index: ids.indexOf(id) };
  });
}
