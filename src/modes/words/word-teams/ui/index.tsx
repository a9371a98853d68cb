import type { VNode } from 'preact';
import { wordCoopCard, wordTeamsCard } from '../../cards';
import { SETBACK, type CoopView } from '../../word-coop/team';
import type { TeamsView } from '../rules';
import { AtTable, type Seated } from '../../shared/ui/AtTable';
import { defineScreens } from '../../shared/ui/define';
import type { Look, Props } from '../../shared/ui/parts/contract';
import { HEART_ART } from '../../shared/ui/parts/pictures';
import { Next } from '../../shared/ui/Play';
import { strings } from '../../shared/ui/parts/strings';
import { teamLook } from '../../word-coop/ui/look';
import { teamStrings } from './strings';
import { Lanes, teamOf, Teams } from './Teams';
import './teams.css';

type Race = Props<TeamsView>;
type Table = Seated<CoopView, TeamsView>;

const tableLook: Look<Table> = {
  ...(teamLook as unknown as Look<Table>),
  heading({ show: { room }, players }) {
    const t = teamStrings();
    const team = teamOf(room, players[0]!.seat);
    const { place } = room.standings.find((row) => row.team === team)!;
    return `${t.team(team)} · ${t.place(place, room.teams.length)}`;
  },
  status: (props) =>
    props.view.show.lives === 0 ? teamStrings().setback(SETBACK) : teamLook.status!(props),
};

/** For an owner who sets the pace: sends on every team that has answered. */
function Call({ view, isOwner, send }: Race): VNode | null {
  const { waiting, racing } = view.show;
  if (!view.ownerPaced || !isOwner) return null;
  return (
    <div class="words-foot teams-call">
      <p>{teamStrings().answered(waiting, racing)}</p>
      {waiting > 0 && <Next send={send} />}
    </div>
  );
}

function Apart(props: Race): VNode {
  const t = teamStrings();
  const { phase, table, show } = props.view;
  if (phase === 'teams') return <Teams {...props} />;
  if (table && table.view.phase !== 'results') {
    return (
      <>
        <Call {...props} />
        <div class="teams-table">
          <AtTable {...props} look={tableLook} />
        </div>
      </>
    );
  }
  return (
    <div class="words teams-page words-word-teams">
      <header>
        <h2>{t.firstTo(show.target)}</h2>
      </header>
      <Lanes {...props} />
      <Call {...props} />
    </div>
  );
}

export const ui = defineScreens<TeamsView>({
  id: wordTeamsCard.id,
  Stage: Lanes,
  Apart,
  revealsItself: true,
  heading({ phase, show }) {
    const t = teamStrings();
    return phase === 'tables' ? t.firstTo(show.target) : show.mayChoose ? t.choosing : t.drawn;
  },
  achieved: ({ show }, me) => ({
    place: show.standings.find(({ team }) => team === teamOf(show, me))?.place,
  }),
  finale(props) {
    const t = teamStrings();
    const { show } = props.view;
    const own = show.standings.find(({ team }) => team === teamOf(show, props.me));
    const winners = show.standings.filter(({ place }) => place === 1);
    const level = winners[0]?.right ? strings().sharedWin : t.level;
    const isBehind = own && own.place > 1;
    const winner = own && !isBehind ? t.youWin : t.wins(winners[0]?.team ?? 0);
    return {
      title: winners.length === 1 ? winner : level,
      note: isBehind ? t.yourPlace(own.place, show.teams.length) : false,
      scene: <Lanes {...props} />,
    };
  },
  howTo: [
    {
      art: wordCoopCard.art,
      text: {
        en: 'Your team’s choices are dealt across its phones. Talk: only one card is right.',
        de: 'Die Antworten sind auf die Geräte deines Teams verteilt. Redet: Nur eine stimmt.',
      },
    },
    {
      art: wordTeamsCard.art,
      text: {
        en: 'Each right pick is a step. The first team at the finish wins.',
        de: 'Jede richtige Wahl ist ein Schritt. Das erste Team im Ziel gewinnt.',
      },
    },
    {
      art: HEART_ART,
      text: {
        en: 'A wrong or missing pick costs a life. Lose the last, and you go back two steps.',
        de: 'Falsch oder zu spät kostet ein Leben. Ist das letzte weg, geht es zwei Schritte zurück.',
      },
    },
  ],
});
