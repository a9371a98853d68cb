import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fromCells, toCells, type Picture } from '../../../pixels';
import { useSecondsLeft } from '../../../ui';
import { Editor, useKeptPicture } from '../../../ui/drawing';
import { wordingOf } from '../../../ui/phrases';
import { Feed, Moderation } from './Feed';
import { Clock, ScoreStrip, type PhaseProps } from './parts';
import { t } from './messages';

const SEND_EVERY_MS = 100;
const RETRY_MS = 1000;

/** Sends the cells in which `picture` differs from what the host has been told. */
function useLiveStrokes(picture: Picture, { view, send }: PhaseProps<'guessing'>): void {
  const told = useRef({ cells: [...view.canvas], nextAt: 0 }).current;
  const [refusals, setRefusals] = useState(0);
  useLayoutEffect(() => {
    const flush = async (): Promise<void> => {
      const cells = [...toCells(picture).entries()].filter(([at, ink]) => told.cells[at] !== ink);
      if (cells.length === 0) return;
      told.cells = toCells(picture);
      told.nextAt = performance.now() + SEND_EVERY_MS;
      if (!(await send({ type: 'paint', cells }))) return;
      // Refused, as in a pause: these cells are owed again.
      for (const [at] of cells) told.cells[at] = -1;
      told.nextAt = performance.now() + RETRY_MS;
      setRefusals((count) => count + 1);
    };
    const timer = setTimeout(flush, told.nextAt - performance.now());
    return () => clearTimeout(timer);
  }, [picture, refusals]);
}

function StartWarning({ startBy, now }: { startBy: number; now(): number }): VNode {
  return (
    <p class="drawing-warning pop-in">
      {t.startDrawing({ seconds: useSecondsLeft(startBy, now) })}
    </p>
  );
}

/** The artist's screen. */
export function Painting(props: PhaseProps<'guessing'>): VNode {
  const { view, matchId, now } = props;
  const [picture, setPicture, draft] = useKeptPicture(
    `${matchId}:${view.turn}`,
    fromCells(view.canvas),
  );
  useLiveStrokes(picture, props);
  return (
    <Editor
      class="guesser-painting"
      picture={picture}
      onChange={setPicture}
      draft={draft}
      overlay={view.startBy !== null && <StartWarning startBy={view.startBy} now={now} />}
      header={
        <div class="guesser-head">
          <h2>
            <span class="guesser-label">{t.draw}</span>{' '}
            <span class="guesser-word">{view.word && wordingOf(view.word)}</span>
          </h2>
          <Clock view={view} now={now} />
        </div>
      }
      footer={
        <div>
          <ScoreStrip {...props} />
          <div class="guesser-replies">
            <Feed {...props} />
            <Moderation {...props} />
          </div>
        </div>
      }
    />
  );
}
