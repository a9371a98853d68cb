import type { VNode } from 'preact';
import type { MemberView } from '../../../room';
import { Button, Icon, type IconName } from '../../../ui';
import type { RoomProps } from '../../../shell/visit/context';
import { t } from '../messages';
import './teams.css';

const ICONS: IconName[] = ['heart', 'bolt', 'star', 'skull', 'gear', 'eye'];

export const teamName = (team: number): string => t.team.named({ name: t.team.names[team]! });

/** A team has a sign as well as a colour. */
export const TeamMark = ({ team }: { team: number }): VNode => (
  <Icon name={ICONS[team]} label={teamName(team)} class={`team-mark team-${team}`} />
);

/** A button for each team, which puts this member in it. */
export function TeamChoice({ context, member }: RoomProps & { member: MemberView }): VNode {
  const teams = context.room.party!.teams.map(({ team }) => team).sort();
  return (
    <div class="chips" role="group" aria-label={t.team.team}>
      {teams.map((team) => (
        <Button
          key={team}
          size="sm"
          icon={ICONS[team]}
          aria-pressed={team === member.team}
          onClick={() => context.ask({ type: 'team', seat: member.id, team })}
        >
          {t.team.names[team]}
        </Button>
      ))}
    </div>
  );
}
