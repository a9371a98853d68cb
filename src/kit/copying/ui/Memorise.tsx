import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { PlayerPicture, Timer } from '../../../ui';
import type { Titled } from '../reference';
import type { Timed } from '../../phases';
import { wordingOf } from '../../../ui/phrases';
import { CopyLayout } from './CopyLayout';
import { t } from './messages';

export interface MemoriseProps {
  view: Timed & { reference: Titled & { author?: SeatId | null } };
  now(): number;
  heading: ComponentChildren;
  /** Replaces the picture's name and the hint. */
  children?: ComponentChildren;
}

export function Memorise({ view, now, heading, children }: MemoriseProps): VNode {
  const { reference, startsAt, endsAt } = view;
  return (
    <CopyLayout class="copy-split" sound="reveal">
      <div class="copy-split-top">
        {heading}
        <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} />
      </div>
      <div
        class="copy-split-figure copy-reference copy-framed copy-unveil"
        data-reference={reference.picture}
      >
        <PlayerPicture
          picture={reference.picture}
          seat={reference.author}
          label={wordingOf(reference.title)}
        />
      </div>
      <div class="copy-split-rest">
        {children || (
          <>
            <p class="copy-subject">{wordingOf(reference.title)}</p>
            <p class="muted">{t.memoriseHint}</p>
          </>
        )}
      </div>
    </CopyLayout>
  );
}

export const announceReference = ({ reference }: MemoriseProps['view']): string =>
  t.memoriseNamed({ picture: wordingOf(reference.title) });
