import type { ComponentChildren, VNode } from 'preact';
import type { DrawingView } from '../../../../pixels/submission';
import { Avatar, classes, Icon, nameOf, PixelArt, PlayerName, Timer } from '../../../../ui';
import type { ScreenProps } from '../../../screens';
import { Frame } from './Frame';
import { PENCIL, shared } from './strings';

/** More artists than this are shown without their names. */
const MOST_NAMED = 20;

export interface WatchingProps extends Pick<ScreenProps, 'now' | 'player'> {
  drawing: DrawingView;
  heading: ComponentChildren;
  children?: ComponentChildren;
}

/** A drawing phase from the side. Canvases stay hidden: a shared screen would give them away. */
export function Watching({ drawing, heading, now, player, children }: WatchingProps): VNode {
  const { artists, submitted, startsAt, endsAt } = drawing;
  const t = shared();
  return (
    <Frame class="copy-watching">
      {heading}
      <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} quiet />
      <div class="copy-easels">
        <ul
          aria-label={t.drawing}
          tabIndex={0}
          style={{ '--count-root': Math.sqrt(artists.length) }}
        >
          {artists.map((seat) => {
            const done = submitted.includes(seat);
            return (
              <li
                key={seat}
                class={classes('copy-easel', done && 'copy-easel-done')}
                style={{ '--beat': seat % 5 }}
              >
                <div role="img" aria-label={`${nameOf(player(seat))}: ${done ? t.done : t.busy}`}>
                  <Avatar player={player(seat)} size="62%" />
                  {done ? (
                    <Icon name="check" class="pop-in" />
                  ) : (
                    <PixelArt art={PENCIL} board={false} size="42%" class="copy-pencil" />
                  )}
                </div>
                {artists.length <= MOST_NAMED && <PlayerName player={player(seat)} tag={false} />}
              </li>
            );
          })}
        </ul>
      </div>
      <div class="copy-footer">
        <p class="muted">{t.doneCount(submitted.length, artists.length)}</p>
        {children}
      </div>
    </Frame>
  );
}
