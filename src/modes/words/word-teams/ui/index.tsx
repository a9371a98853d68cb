import type { VNode } from 'preact';
import { wordCoopCard, wordTeamsCard } from '../../cards';
import { t as shared } from '../../shared/ui/messages';
import { SETBACK, type CoopView } from '../../word-coop/team';
import type { TeamsView } from '../rules';
import { AtTable, type TableAndRoom } from '../../shared/ui/AtTable';
import { defineScreens } from '../../shared/ui/define';
import type { WordScreens, Props } from '../../shared/ui/parts/contract';
import { HEART_ART } from '../../shared/ui/parts/pictures';
import { Next } from '../../shared/ui/Play';
import { teamScreens } from '../../word-coop/ui/team';
import { Lanes, teamOf, Teams } from './Teams';
import { t } from './messages';
import './teams.css';

type Race = Props<TeamsView>;
type Table = TableAndRoom<CoopView, TeamsView>;

const tableScreens: WordScreens<Table> = {
  ...(teamScreens as unknown as WordScreens<Table>),
  heading({ own: { room }, players }) {
    const team = teamOf(room, players[0]!.seat);
    const { place } = room.standings.find((row) => row.team === team)!;
    return t.teamAndPlace({ team: team + 1, place, teams: room.teams.length });
  },
  status: (props) =>
    props.view.own.lives === 0 ? t.setback({ steps: SETBACK }) : teamScreens.status!(props),
};

/** For an owner who sets the pace: sends on every team that has answered. */
function Call({ view, isOwner, send }: Race): VNode | null {
  const { waiting, racing } = view.own;
  if (!view.ownerPaced || !isOwner) return null;
  return (
    <div class="words-foot teams-call">
      <p>{t.answered({ done: waiting, all: racing })}</p>
      {waiting > 0 && <Next send={send} />}
    </div>
  );
}

function AtTables(props: Race): VNode {
  const { phase, table, own } = props.view;
  if (phase === 'teams') return <Teams {...props} />;
  if (table && table.view.phase !== 'results') {
    return (
      <>
        <Call {...props} />
        <div class="teams-table">
          <AtTable {...props} screens={tableScreens} />
        </div>
      </>
    );
  }
  return (
    <div class="words teams-page words-word-teams">
      <header>
        <h2>{t.firstTo({ target: own.target })}</h2>
      </header>
      <Lanes {...props} />
      <Call {...props} />
    </div>
  );
}

export const ui = defineScreens<TeamsView, typeof t.settings>({
  id: wordTeamsCard.id,
  Stage: Lanes,
  AtTables,
  revealsItself: true,
  heading({ phase, own }) {
    return phase === 'tables'
      ? t.firstTo({ target: own.target })
      : own.mayChoose
        ? t.choosing
        : t.drawn;
  },
  achieved: ({ own }, me) => ({
    place: own.standings.find(({ team }) => team === teamOf(own, me))?.place,
  }),
  finale(props) {
    const { own } = props.view;
    const mine = own.standings.find(({ team }) => team === teamOf(own, props.me));
    const winners = own.standings.filter(({ place }) => place === 1);
    const level = winners[0]?.right ? shared.sharedWin : t.level;
    const isBehind = mine && mine.place > 1;
    const winner = mine && !isBehind ? t.youWin : t.wins({ team: (winners[0]?.team ?? 0) + 1 });
    return {
      title: winners.length === 1 ? winner : level,
      note: isBehind ? t.yourPlace({ place: mine.place, teams: own.teams.length }) : false,
      scene: <Lanes {...props} />,
    };
  },
  howTo: { art: [wordCoopCard.art, wordTeamsCard.art, HEART_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
