import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EMPTY_PICTURE, MIN_PAINTED, paintedCount } from '../../pixels/picture';
import { MIN_DRAW_MS, type DrawingAction, type DrawingView } from '../../pixels/submission';
import { Button } from '../atoms/Button';
import { Icon } from '../atoms/Icon';
import { classes } from '../base/classes';
import { Timer } from '../molecules/Timer';
import { playSound } from '../base/sound';
import { useSecondsLeft } from '../base/time';
import { Editor } from './Editor';
import { useDrafts, useKeptPicture } from './useDraft';
import { useShortcuts } from './useShortcuts';
import { t } from './messages';

/** How long before the end an artist with too few cells is warned. */
const WARNING_SECONDS = 10;

export interface DrawingStageProps {
  /** From `viewDrawing`, for a player who is drawing. */
  drawing: DrawingView;
  matchId: string;
  now(): number;
  send(action: DrawingAction): Promise<string | null>;
  /** What to draw. The timer goes under it. */
  header?: ComponentChildren;
  aside?: ComponentChildren;
}

/** A whole timed drawing phase: it sends drafts, and submits by itself when the time is up. */
export function DrawingStage(props: DrawingStageProps): VNode {
  const phase = `${props.matchId}:${props.drawing.startsAt}`;
  return <Stage key={phase} phase={phase} {...props} />;
}

function Stage(props: DrawingStageProps & { phase: string }): VNode {
  const { drawing, phase, now, send, header, aside } = props;
  const { startsAt, endsAt, artists } = drawing;
  const known = drawing.mine?.picture ?? EMPTY_PICTURE;
  const submitted = drawing.mine?.submitted ?? false;
  const [picture, setPicture] = useKeptPicture(phase, known);
  const [sending, setSending] = useState(false);
  const secondsLeft = useSecondsLeft(endsAt, now);
  const timeUp = secondsLeft === 0;
  const tooSoon = useSecondsLeft(startsAt + MIN_DRAW_MS, now) > 0;
  const missing = MIN_PAINTED - paintedCount(picture);
  const open = !submitted && !sending;
  const ready = open && !tooSoon && missing <= 0;

  const submit = async (): Promise<void> => {
    setSending(true);
    playSound('submit');
    const refusal = await send({ type: 'submit', picture });
    if (refusal) setSending(false);
  };
  useDrafts(picture, known, open, (draft) => send({ type: 'draft', picture: draft }));
  useShortcuts({ 'ctrl+enter': ready ? submit : undefined });
  useEffect(() => {
    if (timeUp && ready) void submit();
  }, [timeUp]);

  const stamp = submitted ? t.submitted : sending ? t.sending : missing > 0 ? t.tooFew : t.timeUp;
  const warningSeconds = Math.min(WARNING_SECONDS, (endsAt - startsAt) / 2000);
  const atRisk = missing > 0 && secondsLeft <= warningSeconds;
  const progress =
    artists.length > 1 && t.done({ done: drawing.submitted.length, all: artists.length });
  return (
    <Editor
      picture={submitted ? known : picture}
      onChange={setPicture}
      draft={phase}
      disabled={!open || timeUp}
      aside={aside}
      header={
        <div class="drawing-header">
          {header}
          <Timer endsAt={endsAt} now={now} totalMs={endsAt - startsAt} quiet={!open} />
        </div>
      }
      overlay={
        !open || timeUp ? (
          <p
            class={classes('drawing-stamp pop-in', !submitted && 'drawing-stamp-open')}
            role="status"
          >
            <Icon name={submitted ? 'check' : 'clock'} /> {stamp}
          </p>
        ) : (
          atRisk && (
            <p class="drawing-warning pop-in" role="alert">
              {t.paintMoreOrBeLeftOut({ cells: missing })}
            </p>
          )
        )
      }
      footer={
        <div class="drawing-footer">
          <p>{open && missing > 0 ? t.paintMore({ cells: missing }) : progress}</p>
          <Button
            variant="primary"
            icon="check"
            aria-keyshortcuts="Control+Enter"
            disabled={!ready}
            onClick={submit}
          >
            {t.submit}
          </Button>
        </div>
      }
    />
  );
}
