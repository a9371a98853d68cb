import type { VNode } from 'preact';
import { Avatar, classes, formatNumber, Icon, Ranking } from '../../../ui';
import type { RoomProps } from '../../../shell/visit/context';
import { TeamMark, teamName } from './teams';
import { rowsToShow } from './anonymous';
import { t } from './messages';
import './party.css';

const FACES_PER_TEAM = 5;

interface Row {
  points: number;
  gained: number;
}

/** By how many rows the latest game moved each one up. */
function climbs<T extends Row>(rows: readonly T[]): (row: T) => number {
  const before = rows.toSorted((a, b) => b.points - b.gained - (a.points - a.gained));
  return (row) => before.indexOf(row) - rows.indexOf(row);
}

function Points({ points, gained, climbed }: Row & { climbed: number }): VNode {
  return (
    <>
      {climbed !== 0 && (
        <Icon
          name={climbed > 0 ? 'up' : 'down'}
          label={climbed > 0 ? t.rose : t.fell}
          class={climbed > 0 ? 'party-rose' : 'party-fell'}
        />
      )}{' '}
      {gained > 0 && <span class="party-gain">+{formatNumber(gained)}</span>}{' '}
      <b>{formatNumber(points)}</b>
    </>
  );
}

export function TeamTable({ context }: RoomProps): VNode {
  const { teams, played } = context.room.party!;
  const climbed = climbs(teams);
  return (
    <ol class="ranking ranking-moving" aria-label={t.teams} tabIndex={0}>
      {teams.map((row) => {
        const members = context.members.filter(({ team }) => team === row.team);
        const isMine = members.some(({ id }) => id === context.me);
        return (
          <li
            key={row.team}
            class={classes('ranking-row', `place-${row.place}`, isMine && 'ranking-me')}
            style={{ '--climbed': climbed(row) }}
            data-team={row.team}
          >
            {played > 0 && <span class="ranking-place">{row.place}</span>}
            <TeamMark team={row.team} />
            <b class="team-name">{teamName(row.team)}</b>
            <span class="team-faces">
              {members.slice(0, FACES_PER_TEAM).map(({ id }) => (
                <Avatar key={id} player={context.player(id)} />
              ))}
              {members.length > FACES_PER_TEAM && `+${members.length - FACES_PER_TEAM}`}
            </span>
            <span class="ranking-score">
              {played > 0 && <Points {...row} climbed={climbed(row)} />}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/** The night's standings, which move from where they were before the latest game. */
export function PartyTable({ context, rows = 6 }: RoomProps & { rows?: number }): VNode | null {
  const { standings, teams, played } = context.room.party!;
  const climbed = climbs(standings);
  if (teams.length === 0 && standings.length === 0) return null;
  return (
    <div key={played} class="party-table">
      {teams.length > 0 ? (
        <TeamTable context={context} />
      ) : (
        <Ranking
          ranking={rowsToShow(context, standings)}
          player={context.player}
          me={context.me}
          limit={rows}
          climbed={climbed}
          detail={(row) => <Points {...row} climbed={climbed(row)} />}
        />
      )}
    </div>
  );
}
