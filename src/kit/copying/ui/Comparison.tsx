import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { wrongCells } from '../../../pixels/compare';
import { columnOf, rowOf } from '../../../pixels/paint';
import { MIN_PAINTED, SIDE, type Picture } from '../../../pixels/picture';
import { isValidPicture } from '../../../pixels/submission';
import { classes, isHidden, isPictureHidden, PlayerPicture, dottedList } from '../../../ui';
import { inSeconds, percent } from './figures';
import { t } from './messages';

export interface OriginalProps {
  picture: Picture | null;
  author?: SeatId | null;
  /** Under the picture. */
  children?: ComponentChildren;
}

export function Original({ picture, author, children }: OriginalProps): VNode {
  return (
    <div class="copy-card copy-original">
      <p class="copy-card-name">{t.original}</p>
      <div class="copy-framed copy-unveil">
        <PlayerPicture picture={picture} seat={author} label={t.original} />
      </div>
      {children}
    </div>
  );
}

export interface MarkedCopyProps {
  reference: Picture | null;
  copy: { seat: SeatId | null; picture: Picture | null; accuracy: number; tookMs?: number };
  /** Above the picture. */
  name: ComponentChildren;
  label: string;
  winner?: boolean;
  /** How exactly the time is given. A win on speed may need the milliseconds. */
  timeDigits?: number;
  children?: ComponentChildren;
}

/** A copy with a cross on every cell that differs from the reference, and its figures. */
export function MarkedCopy(props: MarkedCopyProps): VNode {
  const { reference, copy, name, label, winner, timeDigits, children } = props;
  const { seat, picture, accuracy, tookMs } = copy;
  const shown = picture !== null && !isPictureHidden(picture) && !isHidden(seat ?? -1);
  const wrong = shown && reference !== null ? wrongCells(reference, picture) : null;
  const isBlank = picture !== null && !isValidPicture(picture);
  const details = isBlank
    ? [t.blank({ cells: MIN_PAINTED })]
    : [
        wrong && t.wrong({ cells: wrong.length }),
        tookMs !== undefined && inSeconds(tookMs, timeDigits),
      ];
  return (
    <div class={classes('copy-card copy-marked', winner && 'copy-winner')}>
      <p class="copy-card-name">{name}</p>
      <div class="copy-framed">
        <PlayerPicture picture={picture} seat={seat} label={label} />
        <svg class="copy-marks" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
          {wrong?.map((cell) => {
            const cross = `M${columnOf(cell) + 0.3} ${rowOf(cell) + 0.3}l.4 .4m0 -.4l-.4 .4`;
            return (
              <g key={cell} data-wrong={cell} style={{ '--cell': cell }}>
                <path d={cross} />
                <path d={cross} />
              </g>
            );
          })}
        </svg>
      </div>
      <p class="copy-accuracy">{percent(accuracy)}</p>
      <p class="copy-details">{dottedList(details)}</p>
      {children}
    </div>
  );
}
