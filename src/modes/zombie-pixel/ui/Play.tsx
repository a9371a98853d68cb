import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { fill, Countdown, PixelArt, classes, faceOf } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { HEAD_START_TICKS, TICK_MS } from '../pace';
import type { Action, ArenaView } from '../state';
import { Board } from './Board';
import { useCues, type News } from './cues';
import { ownFigure } from './danger';
import { Feed, Roster } from './Friends';
import { Hud, Legend, roleOf } from './Hud';
import { figureArt, undead } from './sprites';
import { Steering } from './steering';
import { BurstButton, Joystick } from './touch';
import { t } from './messages';
import { LANTERN_TICKS } from '../night';

type Props = ScreenProps<ArenaView, Action>;

/** Leaves the middle of the board free, where the player finds their own figure. */
function Reveal({ view, me, now, player }: Props): VNode {
  const role = roleOf(view, me);
  const face = me === null ? null : faceOf(player(me));
  const art = !face ? figureArt('zombie', 1) : role === 'zombie' ? undead(face) : face;
  return (
    <div class="zombie-reveal">
      <div class={`zombie-banner zombie-is-${role ?? 'zombie'} pop-in`}>
        <PixelArt art={art} size="2.6em" board={false} />
        <div>
          <h2>{role ? t.youAre[role] : t.outbreak}</h2>
          {view.night && (
            <p class="zombie-arena">
              {t.settings.arena.options[view.arena]}: {t.trait[view.arena]}
            </p>
          )}
        </div>
      </div>
      <Countdown endsAt={view.endsAt} now={now} label={role && t.task[role]} />
    </div>
  );
}

function bannerOf(view: ArenaView, me: SeatId | null, news: News | null): string | null {
  const own = ownFigure(view, me);
  if (view.phase === 'countdown') return null;
  if (view.tick < HEAD_START_TICKS) {
    const seconds = Math.ceil(((HEAD_START_TICKS - view.tick) * TICK_MS) / 1000);
    return own?.role === 'turning' ? t.youRiseIn({ seconds }) : t.risesIn({ seconds });
  }
  if (own?.role === 'turning') return t.youAre.turning;
  if (own?.effect === 'dazed') return t.dazed;
  return (
    news &&
    (news === 'risen'
      ? t.task.zombie
      : fill(t.news[news], { seconds: (LANTERN_TICKS * TICK_MS) / 1000 }))
  );
}

export function Play(props: Props): VNode {
  const { view, me } = props;
  const steering = useMemo(() => new Steering(view.night !== null), []);
  useEffect(() => (me === null ? undefined : steering.listen()), [me]);
  const banner = bannerOf(view, me, useCues(view, me));
  const own = ownFigure(view, me);
  const isTurning = roleOf(view, me) === 'turning';
  return (
    <div class={classes('zombie-play', !own ? 'zombie-watching' : view.night && 'zombie-night')}>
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
      <Legend {...props} />
      {own && view.night && <BurstButton view={view} own={own} steering={steering} />}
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
