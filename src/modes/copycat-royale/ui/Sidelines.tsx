import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { EMPTY_PICTURE } from '../../../pixels/picture';
import { Button, Timer } from '../../../ui';
import { Editor, useKeptPicture } from '../../../ui/drawing';
import type { ScreenProps } from '../../../kit/screens';
import { shared, Watching } from '../../../kit/copying/ui';
import { finalPlaceOf } from '../cut';
import type { Action, ViewOf } from '../state';
import { RoundHeading, stakesOf } from './RoundHeading';
import { t } from './messages';

/** A copy drawn out of competition. It never leaves the device. */
export const usePractice = (matchId: string, round: number): ReturnType<typeof useKeptPicture> =>
  useKeptPicture(`${matchId}:practice:${round}`, EMPTY_PICTURE);

/** A round for those who are not in it: they watch, or copy the picture just for fun. */
export function Sidelines(screen: ScreenProps<ViewOf<'royale-drawing'>, Action>): VNode {
  const { view, me, tv, now, matchId } = screen;
  const { drawing } = view;
  const [practice, setPractice, draft] = usePractice(matchId, view.round);
  const [playing, setPlaying] = useState(practice !== EMPTY_PICTURE);

  if (playing) {
    const header = (
      <div class="drawing-header">
        <RoundHeading view={view} title={t.practice} />
        <Timer
          endsAt={drawing.endsAt}
          now={now}
          totalMs={drawing.endsAt - drawing.startsAt}
          quiet
        />
      </div>
    );
    const footer = (
      <Button block icon="eye" onClick={() => setPlaying(false)}>
        {t.backToWatching}
      </Button>
    );
    return (
      <Editor
        picture={practice}
        onChange={setPractice}
        draft={draft}
        header={header}
        footer={footer}
      />
    );
  }

  const isAuthor = me !== null && view.alive.includes(me);
  const place = finalPlaceOf(view.standings, me);
  const heading = (
    <>
      <RoundHeading view={view} title={shared.drawing} />
      {isAuthor && <p class="royale-good">{t.yours}</p>}
      {place && <p class="muted">{t.watching({ place })}</p>}
      {tv && <p class="muted">{stakesOf(view)}</p>}
    </>
  );
  return (
    <Watching {...screen} heading={heading}>
      {!tv && !isAuthor && (
        <Button variant="action" icon="pencil" onClick={() => setPlaying(true)}>
          {t.playAlong}
        </Button>
      )}
    </Watching>
  );
}
