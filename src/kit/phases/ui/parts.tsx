import type { ComponentChildren, VNode } from 'preact';
import { Button, Timer } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { Timed } from '../schema';
import { t } from './messages';

interface PhaseHeadProps {
  screen: { view: Timed; now(): number };
  /** A quiet timer gives no alarm, for a wait that asks nothing of the player. */
  timer?: 'quiet' | 'urgent';
  /** Plain text becomes the heading. */
  children: ComponentChildren;
}

export function PhaseHead({ screen: { view, now }, timer, children }: PhaseHeadProps): VNode {
  const { startsAt, endsAt } = view;
  return (
    <div class="phase-head">
      {typeof children === 'string' ? <h2>{children}</h2> : children}
      {timer && (
        <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} quiet={timer === 'quiet'} />
      )}
    </div>
  );
}

/** With it the owner cuts a reveal short. */
export function NextButton({
  screen,
}: {
  screen: ScreenProps<unknown, { type: 'next' }>;
}): VNode | null {
  if (!screen.isOwner) return null;
  return (
    <Button variant="brand" icon="next" onClick={() => screen.send({ type: 'next' })}>
      {t.next}
    </Button>
  );
}
