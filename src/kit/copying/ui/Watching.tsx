import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Random } from '../../../engine';
import { CELLS } from '../../../pixels/picture';
import { Avatar, classes, Icon, nameOf, PixelArt, PlayerName } from '../../../ui';
import { playSound, Timer } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { Watched } from '../watching';
import { CopyLayout } from './CopyLayout';
import { PENCIL } from './art';
import { inSeconds } from './figures';
import { t } from './messages';

/** More artists than this are shown without their names. */
const MOST_NAMED = 20;
const GREYS = '234';

/** As many grey cells as the artist has painted, in places that follow from the seat alone. */
function veiled({ seat, cells }: Watched['progress'][number]): string {
  const order = Random.from(seat).shuffled([...Array(CELLS).keys()]);
  return order.map((turn) => (turn < cells ? GREYS[turn % GREYS.length] : '0')).join('');
}

export interface WatchingProps extends Pick<ScreenProps, 'now' | 'player'> {
  view: Watched;
  heading: ComponentChildren;
  children?: ComponentChildren;
}

/** A drawing phase from the side. Canvases are veiled: a shared screen would give them away. */
export function Watching({ view, heading, now, player, children }: WatchingProps): VNode {
  const { artists, submitted, startsAt, endsAt } = view.drawing;
  const isNamed = artists.length <= MOST_NAMED;
  const fastest = Math.min(...view.progress.map(({ tookMs }) => tookMs ?? Infinity));
  useEffect(() => void (submitted.length > 0 && playSound('pop')), [submitted.length]);
  return (
    <CopyLayout class="copy-watching">
      {heading}
      <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} quiet />
      <div class="copy-easels">
        <ul
          aria-label={t.drawing}
          tabIndex={0}
          style={{ '--count-root': Math.sqrt(artists.length) }}
        >
          {view.progress.map((artist) => {
            const { seat, cells, tookMs } = artist;
            const done = tookMs !== null;
            return (
              <li
                key={seat}
                class={classes('copy-easel', done && 'copy-easel-done')}
                style={{ '--beat': seat % 5 }}
              >
                <div role="img" aria-label={`${nameOf(player(seat))}: ${done ? t.done : t.busy}`}>
                  <PixelArt art={veiled(artist)} class="copy-veiled" />
                  <Avatar player={player(seat)} size="40%" />
                  {done ? (
                    <Icon name={tookMs === fastest ? 'bolt' : 'check'} class="pop-in" />
                  ) : (
                    <PixelArt art={PENCIL} board={false} size="42%" class="copy-pencil" />
                  )}
                </div>
                {isNamed && <PlayerName player={player(seat)} />}
                {isNamed && <small>{done ? inSeconds(tookMs) : t.cells({ count: cells })}</small>}
              </li>
            );
          })}
        </ul>
      </div>
      <div class="copy-footer">
        <p class="muted">
          {(children ? t.doneCount : t.doneAndVeiled)({
            done: submitted.length,
            all: artists.length,
          })}
        </p>
        {children}
      </div>
    </CopyLayout>
  );
}
