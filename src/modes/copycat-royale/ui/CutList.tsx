import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { classes, Icon, PlayerName, PlayerPicture } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import type { Copy } from '../../../kit/copying/round';
import { inSeconds, percent } from '../../../kit/copying/ui';
import { finalPlaceOf } from '../cut';
import type { ViewOf } from '../state';
import { t } from './messages';

/** Up to this many copies get a row each, and up to that many a tile with a name. */
const MOST_ROWS = 8;
const MOST_NAMED = 24;

interface CutListProps extends Pick<
  ScreenProps<ViewOf<'royale-results'>>,
  'view' | 'me' | 'player'
> {
  chosen: SeatId | null;
  onChoose(seat: SeatId): void;
}

function cutLabel(lastIn: Copy | undefined, firstOut: Copy): string {
  if (lastIn?.accuracy !== firstOut.accuracy) return t.cutLine;
  return lastIn.tookMs === firstOut.tookMs ? t.cutByLot : t.cutBySpeed;
}

/** Every copy, best first, with a line above those that are out. It opens scrolled to the line. */
export function CutList({ view, me, player, chosen, onChoose }: CutListProps): VNode {
  const { copies, cut } = view;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const line = list.current!.querySelector<HTMLElement>('.royale-cut');
    if (line) list.current!.scrollTop = line.offsetTop - list.current!.clientHeight * 0.6;
  }, []);
  const firstOut = copies.length - cut;
  return (
    <div class="royale-list">
      <ol
        ref={list}
        class={classes(
          copies.length > MOST_ROWS ? 'royale-tiles' : 'royale-rows',
          copies.length > MOST_NAMED && 'royale-crowd',
        )}
        style={{ '--count': copies.length, '--count-root': Math.sqrt(copies.length) }}
        aria-label={t.copies}
      >
        {copies.map((copy, index) => (
          <Fragment key={copy.seat}>
            {index === firstOut && (
              <li class="royale-cut">
                <Icon name="skull" />
                {cutLabel(copies[index - 1], copy)}
              </li>
            )}
            <li
              class={classes(
                'royale-entry',
                index >= firstOut && 'royale-out',
                copy.seat === me && 'royale-mine',
              )}
            >
              <button
                type="button"
                aria-pressed={copy.seat === chosen}
                onClick={() => onChoose(copy.seat)}
              >
                <span class="royale-place">
                  {finalPlaceOf(view.standings, copy.seat) ?? <Icon name="check" />}
                </span>
                <PlayerPicture picture={copy.picture} seat={copy.seat} />
                <PlayerName player={player(copy.seat)} you={copy.seat === me} />
                <span class="royale-time">{inSeconds(copy.tookMs)}</span>
                <b>{percent(copy.accuracy, copies.length > MOST_NAMED ? 0 : 1)}</b>
              </button>
            </li>
          </Fragment>
        ))}
      </ol>
    </div>
  );
}
