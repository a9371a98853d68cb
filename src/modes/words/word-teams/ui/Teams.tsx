import type { VNode } from 'preact';
import type { SeatId } from '../../../../engine';
import { commaList, Avatar, Button, nameOf, PlayerName, Timer } from '../../../../ui';
import type { TeamsView } from '../rules';
import type { Props } from '../../shared/ui/parts/contract';
import { teamColour } from '../../shared/ui/parts/helpers';
import { t } from './messages';

type Race = Props<TeamsView>;

/** -1 for someone without a team. */
export const teamOf = ({ teams }: TeamsView, seat: SeatId | null): number =>
  teams.findIndex(({ seats }) => seats.includes(seat!));

/** Before the race: who plays with whom. */
export function Teams({ view, me, player, now, send, isOwner }: Race): VNode {
  const { teams, mayChoose } = view.own;
  const myTeam = teamOf(view.own, me);
  const canChoose = mayChoose && me !== null;
  // Where teams are chosen, no card may move away under a thumb.
  const first = mayChoose ? -1 : myTeam;
  const order = [...teams.keys()].sort((a, b) => Number(b === first) - Number(a === first));
  return (
    <div class="words teams-page words-word-teams">
      <header>
        <h2>
          {myTeam >= 0
            ? t.yours({ team: myTeam + 1 })
            : canChoose
              ? t.choose
              : mayChoose
                ? t.choosing
                : t.drawn}
        </h2>
        {!view.ownerPaced && <Timer endsAt={view.endsAt} now={now} quiet />}
      </header>
      <ul class="teams-cards" data-many={teams.length > 10} tabIndex={0} aria-label={t.drawn}>
        {order.map((team) => (
          <li key={team} style={teamColour(team)} data-own={team === myTeam}>
            <h3>{t.team({ team: team + 1 })}</h3>
            <div>
              {teams[team]!.seats.map((seat) => (
                <PlayerName key={seat} player={player(seat)} you={seat === me} avatar />
              ))}
            </div>
            {canChoose && (
              <Button
                size="sm"
                variant="action"
                label={t.joinTeam({ team: team + 1 })}
                disabled={team === myTeam || !teams[team]!.hasRoom}
                onClick={() => send({ type: 'team', team })}
              >
                {t.join}
              </Button>
            )}
          </li>
        ))}
      </ul>
      <div class="words-foot">
        <p>{mayChoose ? t.restDealt : t.sitTogether}</p>
        {isOwner && (
          <Button variant="primary" onClick={() => send({ type: 'next' })}>
            {t.start}
          </Button>
        )}
      </div>
    </div>
  );
}

/** A lane for each team. In the results they stand by place. */
export function Lanes({ view, me, player }: Race): VNode {
  const { teams, standings, target } = view.own;
  const myTeam = teamOf(view.own, me);
  const lanes = view.results ? standings : standings.toSorted((a, b) => a.team - b.team);
  return (
    <ol
      class="teams-lanes"
      style={{ '--lanes': lanes.length }}
      data-many={lanes.length > 10}
      tabIndex={0}
      aria-label={t.firstTo({ target })}
    >
      {lanes.map(({ team, right, place }) => {
        const { seats } = teams[team]!;
        const names = commaList(seats.map((seat) => nameOf(player(seat))));
        return (
          <li
            key={team}
            style={{ ...teamColour(team), '--done': right / target }}
            data-own={team === myTeam}
          >
            <p>
              <b>
                {view.results
                  ? t.placedTeam({ place, team: team + 1 })
                  : t.team({ team: team + 1 })}
              </b>
              <bdi data-shortens>{names}</bdi>
            </p>
            <div class="teams-way">
              <span style={{ '--size': seats.length }}>
                {seats.map((seat) => (
                  <Avatar key={seat} player={player(seat)} size="var(--figure)" />
                ))}
              </span>
            </div>
            <b key={right} class="pop-in">
              {right}
            </b>
          </li>
        );
      })}
    </ol>
  );
}
