import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { classes, Icon, PixelArt, Timer } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { goalKindOf } from '../night';
import { HEAD_START_TICKS } from '../pace';
import { PICKUP_KINDS, ROLES, type ArenaView, type Role } from '../state';
import { ownFigure } from './danger';
import { ARROW, GOAL_ART, GRAVE, PICKUP_ART, figureArt } from './sprites';
import { t } from './messages';

export type Props = Pick<ScreenProps<ArenaView>, 'view' | 'me' | 'now' | 'player'>;

const PORTRAITS = {
  survivor: figureArt('survivor', 1),
  turning: figureArt('turning'),
  zombie: figureArt('zombie'),
};

function Count({
  role,
  label,
  count,
}: {
  role: 'survivor' | 'zombie';
  label: string;
  count: number;
}): VNode {
  return (
    <p class={`zombie-count zombie-is-${role}`}>
      <PixelArt art={PORTRAITS[role]} size="1.3em" label={label} />
      <b key={count} class="pop-in">
        {count}
      </b>
    </p>
  );
}

/** The first zombie is still turning during the head start, but is told of it as the zombie. */
export function roleOf(view: ArenaView, me: SeatId | null): Role | undefined {
  const role = ownFigure(view, me)?.role;
  return role === 'turning' && view.tick < HEAD_START_TICKS ? 'zombie' : role;
}

export function taskOf({ night, tick }: ArenaView, role: Role): string {
  const kind = goalKindOf(role);
  return night && role !== 'turning' && tick >= night[kind].opensAt ? t.goal[kind] : t.task[role];
}

export function Hud({ view, me, now }: Props): VNode {
  const role = roleOf(view, me);
  return (
    <div class="zombie-hud">
      <Count role="survivor" label={t.survivors} count={view.survivors} />
      {view.phase === 'active' ? <Timer endsAt={view.endsAt} now={now} /> : <Icon name="clock" />}
      <Count role="zombie" label={t.zombies} count={view.zombies} />
      <div class="zombie-balance">
        <div style={{ scale: `${view.survivors / (view.survivors + view.zombies)} 1` }} />
      </div>
      <p class={classes('zombie-role', role && `zombie-is-${role}`)}>
        <b>
          {role ? t.role[role] : t.watching}
          {!!view.self?.infections && (
            <>
              {' '}
              <Icon name="skull" label={t.infections} /> {view.self.infections}
            </>
          )}
        </b>
        {role && <span>{taskOf(view, role)}</span>}
      </p>
    </div>
  );
}

function legendOf(view: ArenaView, me: SeatId | null): string[][] {
  if (view.night) {
    return [
      [GOAL_ART.lantern, t.gives.lantern],
      [GOAL_ART.grave, t.gives.grave],
      ...PICKUP_KINDS.map((kind) => [PICKUP_ART[kind], t.gives[kind]]),
    ];
  }
  const entries = [...ROLES.map((role) => [PORTRAITS[role], t.role[role]]), [GRAVE, t.obstacle]];
  return me === null ? entries : [...entries, [ARROW, t.scent]];
}

export function Legend({ view, me }: Props): VNode {
  const entries = legendOf(view, me);
  return (
    <ul class="zombie-legend" aria-label={t.legend}>
      {entries.map(([art, text]) => (
        <li key={text}>
          <PixelArt art={art!} size="1.5em" />
          {text}
        </li>
      ))}
    </ul>
  );
}
