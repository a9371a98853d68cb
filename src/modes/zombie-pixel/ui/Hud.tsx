import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Icon, PixelArt, PlayerName, Timer, classes, nameOf } from '../../../ui';
import type { Player, ScreenProps } from '../../screens';
import { ROLES } from '../arena';
import type { ArenaView } from '../state';
import { ownFigure } from './danger';
import { ARROW, GRAVE, figureArt } from './sprites';
import { strings } from './strings';

type Props = Pick<ScreenProps<ArenaView>, 'view' | 'me' | 'now' | 'player'>;

const ROSTER_LENGTH = 16;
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

export function Hud({ view, me, now }: Props): VNode {
  const t = strings();
  const role = ownFigure(view, me)?.role;
  return (
    <div class="zombie-hud">
      <Count role="survivor" label={t.survivors} count={view.survivors} />
      {view.phase === 'active' ? <Timer endsAt={view.endsAt} now={now} /> : <Icon name="clock" />}
      <Count role="zombie" label={t.zombies} count={view.zombies} />
      <div class="zombie-balance">
        <div style={{ width: `${(100 * view.survivors) / (view.survivors + view.zombies)}%` }} />
      </div>
      <p class={`zombie-role zombie-is-${role}`}>
        <b>{role ? t.role[role] : t.watching}</b>
        {role && (
          <span>
            {view.self?.infections ? `${t.infections}: ${view.self.infections}` : t.task[role]}
          </span>
        )}
      </p>
    </div>
  );
}

export function Legend({ me }: Pick<Props, 'me'>): VNode {
  const t = strings();
  const entries = [...ROLES.map((role) => [PORTRAITS[role], t.role[role]]), [GRAVE, t.obstacle]];
  if (me !== null) entries.push([ARROW, t.scent]);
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

/** Two names share a narrow line, so a bot is marked by its icon alone. */
function ShortName({ player, me }: { player: Player; me: SeatId | null }): VNode {
  return (
    <span class={classes('zombie-name', player.id === me && 'zombie-name-own')}>
      {player.bot && <Icon name="bot" label={strings().bot} />}
      <bdi>{nameOf(player)}</bdi>
    </span>
  );
}

export function Feed({ view, me, player }: Props): VNode {
  const t = strings();
  return (
    <ol class="zombie-feed" aria-label={t.feed}>
      {view.feed.length === 0 && <li class="muted">{t.quiet}</li>}
      {view.feed.toReversed().map(({ by, victim }) => (
        <li key={victim}>
          <ShortName player={player(by)} me={me} />
          <span class="zombie-is-zombie">{t.bit}</span>
          <ShortName player={player(victim)} me={me} />
        </li>
      ))}
    </ol>
  );
}

/** For those who watch friends among a crowd of bots: how each person is doing, survivors first. */
export function Roster({ view, player }: Props): VNode {
  const t = strings();
  const people = view.figures
    .filter(({ seat }) => !player(seat).bot)
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role))
    .slice(0, ROSTER_LENGTH);
  return (
    <ul class="zombie-roster" aria-label={t.players}>
      {people.map(({ seat, role }) => (
        <li key={seat} class={`zombie-is-${role}`}>
          <PixelArt art={figureArt(role, 0, seat)} size="1.5em" label={t.role[role]} />
          <PlayerName player={player(seat)} tag={false} />
        </li>
      ))}
    </ul>
  );
}
