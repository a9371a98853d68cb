// The lists beside the board, which are about people before bots.
import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Icon, PixelArt, PlayerName, classes, faceOf, nameOf } from '../../../ui';
import { TICK_MS } from '../pace';
import type { ArenaView, Bite, Tally } from '../state';
import { dangerIn } from './danger';
import type { Props } from './Hud';
import { colourOf, tagOf } from './people';
import { undead } from './sprites';
import { t } from './messages';

const ROSTER_LENGTH = 16;
/** With more people than this, each has one line. */
const MAX_CARDS = 6;
/** A zombie is two cells away, or nearer. */
const CHASED = 0.75;

/** Two names share a narrow line, so a bot is marked by its icon alone. */
function ShortName({ seat, view, me, player }: Props & { seat: SeatId }): VNode {
  const { bot } = player(seat);
  const [name, tag] = [nameOf(player(seat)), tagOf(player(seat))];
  return (
    <span
      class={classes('zombie-name', !bot && 'zombie-name-person', seat === me && 'zombie-name-own')}
      style={{ color: colourOf(view, seat) }}
    >
      {bot && <Icon name="bot" label={t.bot} />}
      <bdi data-shortens>{name.slice(0, name.length - tag.length)}</bdi>
      {tag && <small>{tag}</small>}
    </span>
  );
}

/** People's bites come first, since a small screen has room for only a line or two. */
export function Feed(props: Props): VNode {
  const { view, player } = props;
  const isBetweenBots = ({ by, victim }: Bite): boolean => !!player(by).bot && !!player(victim).bot;
  const bites = view.feed.toReversed().sort((a, b) => +isBetweenBots(a) - +isBetweenBots(b));
  return (
    <ol class="zombie-feed" data-feed aria-label={t.feed}>
      {bites.length === 0 && <li class="muted">{t.quiet}</li>}
      {bites.map((bite) => (
        <li key={bite.victim} class={isBetweenBots(bite) ? 'zombie-feed-bots' : undefined}>
          {t.bite({
            biter: () => <ShortName {...props} seat={bite.by} />,
            victim: () => <ShortName {...props} seat={bite.victim} />,
            deed: (words) => <span class="zombie-is-zombie">{words}</span>,
          })}
        </li>
      ))}
    </ol>
  );
}

function Status({ view, tally }: { view: ArenaView; tally: Tally }): VNode {
  const { seat, bittenAt, infections } = tally;
  if (bittenAt === null) {
    if (dangerIn(view, seat) >= CHASED) return <b class="zombie-is-turning">{t.doing.chased}</b>;
    return (
      <span class="zombie-is-survivor">{view.survivors === 1 ? t.doing.last : t.doing.alive}</span>
    );
  }
  const seconds = Math.floor((bittenAt * TICK_MS) / 1000);
  return (
    <span class="zombie-is-zombie">
      {bittenAt === 0 ? t.doing.first : t.doing.bitten({ seconds })}
      {infections > 0 && (
        <>
          {' '}
          <Icon name="skull" label={t.infections} /> {infections}
        </>
      )}
    </span>
  );
}

/** For spectators: how each person is doing. Survivors come first, then the keenest zombies. */
export function Roster({ view, player }: Props): VNode {
  const tallies = (view.tallies ?? [])
    .toSorted(
      (a, b) => +(b.bittenAt === null) - +(a.bittenAt === null) || b.infections - a.infections,
    )
    .slice(0, ROSTER_LENGTH);
  return (
    <ul
      class={classes('zombie-roster', tallies.length <= MAX_CARDS && 'zombie-roster-cards')}
      aria-label={t.players}
    >
      {tallies.map((tally) => {
        const face = faceOf(player(tally.seat));
        return (
          <li key={tally.seat} style={{ color: colourOf(view, tally.seat) }}>
            <PixelArt art={tally.bittenAt === null ? face : undead(face)} board={false} />
            <PlayerName player={player(tally.seat)} />
            <Status view={view} tally={tally} />
          </li>
        );
      })}
    </ul>
  );
}
