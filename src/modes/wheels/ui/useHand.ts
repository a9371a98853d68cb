import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound, reducedMotion } from '../../../ui';
import { keyOf } from '../../../ui/base/keys';
import { MAX_SPINS, panelsAt, WHEELS, type Panel } from '../panels';
import { SPIN_MS } from './Drums';
import type { Props } from './props';
import { playLock, playRatchet } from './sounds';

export interface HandControls {
  locks: boolean[];
  /** What the drums show, once they stand still. */
  panels: Panel[] | null;
  canSpin: boolean;
  /** Also whether the result can be confirmed. */
  canLock: boolean;
  spin(): void;
  confirm(): void;
  toggle(wheel: number): void;
}

/** This player's wheels, answering at once while the host's word is on its way. */
export function useHand({ view, send }: Props): HandControls {
  const { own, phase, round } = view;
  const spins = own?.hand.spins ?? 0;
  const [settled, setSettled] = useState(spins);
  const [isSending, setSending] = useState(false);
  /** Locks as they were last pressed, until the host has answered every press. */
  const [wishes, setWishes] = useState<Record<number, boolean>>({});
  const unanswered = useRef(0);

  useEffect(() => {
    if (spins <= settled || reducedMotion.peek()) return setSettled(spins);
    const timer = setTimeout(() => setSettled(spins), SPIN_MS);
    return () => clearTimeout(timer);
  }, [spins, round]);

  const locks = WHEELS.map((_, wheel) => wishes[wheel] ?? own?.hand.locks[wheel] ?? false);
  const isRolling = spins > settled;
  const isOpen = !!own && phase === 'spinning' && !view.done[own.side] && !isRolling && !isSending;
  const canLock = isOpen && spins > 0;
  const canSpin = isOpen && spins < MAX_SPINS && !locks.every(Boolean);

  function commit(type: 'spin' | 'confirm'): void {
    setSending(true);
    void send({ type }).then(() => setSending(false));
  }

  const controls: HandControls = {
    locks,
    panels: own?.hand.faces && !isRolling ? panelsAt(own.hand.faces) : null,
    canSpin,
    canLock,
    spin() {
      if (!canSpin) return;
      playRatchet();
      commit('spin');
    },
    confirm() {
      if (!canLock) return;
      playSound('submit');
      commit('confirm');
    },
    toggle(wheel) {
      if (!canLock) return;
      const locked = !locks[wheel];
      playLock(locked);
      setWishes((old) => ({ ...old, [wheel]: locked }));
      unanswered.current++;
      void send({ type: 'lock', wheel, locked }).then(() => --unanswered.current || setWishes({}));
    },
  };

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTaken = event.ctrlKey || event.metaKey || event.altKey || event.repeat;
      if (isTaken || (event.target as Element).closest('input, dialog')) return;
      const key = keyOf(event);
      if (/^[1-5]$/.test(key)) controls.toggle(Number(key) - 1);
      else if (key === 's') controls.spin();
      else if (key === 'c') controls.confirm();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  });
  return controls;
}
