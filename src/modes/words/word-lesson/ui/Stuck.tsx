import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, Modal, PlayerName } from '../../../../ui';
import type { LessonView } from '../rules';
import type { Props } from '../../shared/ui/parts/contract';
import { t } from './messages';

const STUCK_AFTER_MS = 45_000;
const STUCK_AFTER_MISSES = 3;

/** For the teacher. The projector shows only how many need help, until they ask who. */
export function Stuck({ view, player, now }: Props<LessonView>): VNode {
  const [isOpen, setOpen] = useState(false);
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const { working, words } = view.own;
  const pupils = working.map(({ seat, done, since, misses }) => {
    const trouble = [
      ['away', 'left'].includes(player(seat).presence) && t.notConnected,
      misses >= STUCK_AFTER_MISSES && t.missedRunning({ words: misses }),
      time - since >= STUCK_AFTER_MS &&
        t.waitsFor({ minutes: Math.round((time - since) / 60_000) }),
    ].find(Boolean);
    return { seat, done, trouble };
  });
  pupils.sort((a, b) => Number(!a.trouble) - Number(!b.trouble) || a.done - b.done);
  const stuck = pupils.filter(({ trouble }) => trouble).length;
  return (
    <div class="words-foot">
      <Button
        variant={stuck > 0 ? 'brand' : 'secondary'}
        icon="people"
        onClick={() => setOpen(true)}
      >
        {t.needHelp({ pupils: stuck })}
      </Button>
      {isOpen && (
        <Modal title={t.atWork} onClose={() => setOpen(false)}>
          <ul class="lesson-working">
            {pupils.map(({ seat, done, trouble }) => (
              <li key={seat}>
                <PlayerName player={player(seat)} avatar />
                <b>{trouble}</b>
                <span>{t.done({ done, all: words })}</span>
              </li>
            ))}
          </ul>
        </Modal>
      )}
    </div>
  );
}
