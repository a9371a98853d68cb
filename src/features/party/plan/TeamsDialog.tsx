import type { VNode } from 'preact';
import { Random } from '../../../engine';
import { MAX_TEAMS } from '../room/party';
import { Button, Modal } from '../../../ui';
import type { RoomProps } from '../../../shell/visit/context';
import { TeamTable } from './PartyTable';
import { t } from './messages';

const COUNTS = [0, ...Array.from({ length: MAX_TEAMS - 1 }, (_, index) => index + 2)];

/** Draws the teams. Until the first game, everyone can then choose another. */
export function TeamsDialog({ context, onClose }: RoomProps & { onClose(): void }): VNode {
  const present = context.room.party!.teams.length;
  const draw = (count: number): unknown => {
    const order = Random.from(String(Math.random())).shuffled(context.members.map(({ id }) => id));
    return context.ask({ type: 'teams', count, order });
  };
  return (
    <Modal title={t.teams} onClose={onClose}>
      <div class="chips" role="group" aria-label={t.teams}>
        {COUNTS.map((count) => (
          <Button key={count} aria-pressed={count === present} onClick={() => draw(count)}>
            {count || t.noTeams}
          </Button>
        ))}
      </div>
      <p class="small">{t.aboutTeams}</p>
      {present > 0 && <TeamTable context={context} />}
      <div class="button-row">
        <Button icon="refresh" disabled={present === 0} onClick={() => draw(present)}>
          {t.drawAgain}
        </Button>
        <Button variant="primary" icon="check" onClick={onClose}>
          {t.teamsDone}
        </Button>
      </div>
    </Modal>
  );
}
