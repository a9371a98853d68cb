import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Countdown, PixelArt, classes } from '../../../ui';
import type { ScreenProps } from '../../screens';
import type { Action, ArenaView } from '../state';
import { Board } from './Board';
import { useCues } from './cues';
import { ownFigure } from './danger';
import { Feed, Hud, Legend, Roster } from './Hud';
import { figureArt } from './sprites';
import { Steering } from './steering';
import { strings } from './strings';
import { Joystick } from './touch';

type Props = ScreenProps<ArenaView, Action>;

/** Leaves the middle of the board free, where the player finds their own figure. */
function Reveal({ view, me, now }: Props): VNode {
  const t = strings();
  const role = ownFigure(view, me)?.role;
  return (
    <div class="zombie-reveal">
      <div class={`zombie-banner zombie-is-${role ?? 'zombie'} pop-in`}>
        <PixelArt art={figureArt(role ?? 'zombie', 1, me ?? 0)} size="2.6em" />
        <h2>{role ? t.youAre[role] : t.outbreak}</h2>
      </div>
      <Countdown endsAt={view.endsAt} now={now} label={role && t.task[role]} />
    </div>
  );
}

export function Play(props: Props): VNode {
  const { view, me } = props;
  const t = strings();
  const steering = useMemo(() => new Steering(), []);
  useEffect(() => (me === null ? undefined : steering.listen()), [me]);
  const news = useCues(view, me);
  const isTurning = ownFigure(view, me)?.role === 'turning';
  const banner = isTurning ? t.youAre.turning : news === 'risen' ? t.task.zombie : news && t[news];
  return (
    <div class={classes('zombie-play', me === null && 'zombie-watching')}>
      <Hud {...props} />
      <div class="zombie-stage">
        <Board {...props} steering={steering} />
        {view.phase === 'countdown' && <Reveal {...props} />}
        <div class="zombie-news" role="status">
          {banner && (
            <p
              key={banner}
              class={classes('zombie-banner pop-in', isTurning && 'zombie-is-turning')}
            >
              {banner}
            </p>
          )}
        </div>
      </div>
      <Feed {...props} />
      <Legend me={me} />
      {me === null && <Roster {...props} />}
      {me !== null && (
        <div class="zombie-controls">
          <Joystick steering={steering} />
          <p class="zombie-touch-hint">{t.swipe}</p>
          <p class="zombie-key-hint">{t.keys}</p>
        </div>
      )}
    </div>
  );
}
