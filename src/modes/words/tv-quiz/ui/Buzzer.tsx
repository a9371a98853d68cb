import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { art } from '../../../../pixels/art';
import { PixelArt, playSound, playTones } from '../../../../ui';
import { BUZZ_WINDOW_MS, EARLY_LOCK_MS, OPENS_AFTER_MS, type QuizView } from '../rules';
import { useMainKey } from '../../shared/ui/parts/helpers';
import type { Props } from '../../shared/ui/parts/contract';
import { t } from './messages';

const DOME = `
  ................ .....xxxxxx..... ...xxxxxxxxxx... ..xxWWxxxxxxxx.. ..xWWxxxxxxxxx..
  .xxWxxxxxxxxxxx. .xxxxxxxxxxxxxx. .xxxxxxxxxxxxxx.`;
const BASE = `
  SSSSSSSSSSSSSSSS SEEEEEEEEEEEEEES EEoEEoEEEEoEEoEE EEEEEEEEEEEEEEEE .KKKKKKKKKKKKKK.`;

/** `x` is the dome and `o` the lamps. Pressed, the dome sinks into its base. */
function buzzerArt(dome: string, lamps: string, sunk = 0): string {
  const rows = DOME.trim().split(/\s+/);
  const above = '.'.repeat(16 * (3 + sunk)) + rows.slice(0, rows.length - sunk).join('');
  return art((above + BASE).replaceAll('x', dome).replaceAll('o', lamps));
}

const ART = {
  wait: buzzerArt('E', 'K'),
  early: buzzerArt('B', 'C', 2),
  open: buzzerArt('R', 'Y'),
  buzzed: buzzerArt('Y', 'Y', 3),
  barred: buzzerArt('E', 'K', 3),
  watching: buzzerArt('R', 'Y'),
};

/** Opens one second after this device showed the word, which is how the rules time it too. */
export function Buzzer({
  view,
  now,
  send,
  mayBuzz,
  me,
}: Props<QuizView> & { mayBuzz: boolean }): VNode {
  const [shownAt] = useState(() => Math.min(now(), view.startedAt + BUZZ_WINDOW_MS));
  const [opensAt, setOpensAt] = useState(shownAt + OPENS_AFTER_MS);
  const [isOpen, setOpen] = useState(false);
  const [pressed, setPressed] = useState(false);
  const isEarly = opensAt > shownAt + OPENS_AFTER_MS;
  const buzzed = pressed || view.own.buzzed;

  // Game time stops in a pause, so a single timeout would not do.
  useEffect(() => {
    if (isOpen) return;
    const timer = setInterval(() => setOpen(now() >= opensAt), 16);
    return () => clearInterval(timer);
  }, [opensAt, isOpen]);

  async function press(): Promise<void> {
    if (!mayBuzz || buzzed) return;
    if (isOpen) {
      setPressed(true);
      playTones([{ hz: 330, ms: 320, wave: 'sawtooth' }]);
      await send({ type: 'buzz' });
      // Had the host taken it, the view would say so by now.
      setTimeout(() => setPressed(false), BUZZ_WINDOW_MS);
    } else if (now() < shownAt + OPENS_AFTER_MS) {
      setOpensAt(now() + EARLY_LOCK_MS);
      playSound('hit');
      void send({ type: 'buzz' });
    }
  }
  useMainKey(press);

  const ownState = buzzed ? 'buzzed' : isOpen ? 'open' : isEarly ? 'early' : 'wait';
  const state = mayBuzz ? ownState : me !== null ? 'barred' : isOpen ? 'watching' : 'wait';
  return (
    <button
      type="button"
      class="quiz-buzzer"
      data-state={state}
      data-repeats
      disabled={!mayBuzz}
      onPointerDown={press}
      // A pointer has already pressed; this is for keys and screen readers.
      onClick={(event) => event.detail === 0 && press()}
    >
      <PixelArt art={ART[state]} />
      <b>{t.buzzer[state]}</b>
    </button>
  );
}
