import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound, playTones, reducedMotion, toast, type SoundName } from '../../../ui';
import { keyOf } from '../../../ui/base/keys';
import { newlyUnlocked } from '../past-runs/feats';
import type { Run } from '../rules/state';
import { freshLines } from './parts';
import { heroOnScreen, opened } from './session';
import { CHECK_MS } from './Stage';
import { t } from './messages';
import { t as content } from './wording/messages';

/** While an event's die tumbles, the run as it was, so that no bar gives the result away. */
export function useSuspense(run: Run): [shown: Run, rolling: boolean] {
  const before = useRef(run.hero);
  const [landedAt, setLandedAt] = useState(run.step);
  const rolling = run.scene.phase === 'event-result' && landedAt !== run.step;
  useEffect(() => {
    if (!rolling) return;
    const timer = setTimeout(
      () => setLandedAt(run.step),
      reducedMotion.peek() ? 0 : CHECK_MS / run.pace,
    );
    return () => clearTimeout(timer);
  }, [rolling]);
  if (!rolling) before.current = run.hero;
  return [rolling ? { ...run, hero: before.current, log: [] } : run, rolling];
}

function soundOf(run: Run): SoundName | undefined {
  const { scene } = run;
  const lines = freshLines(run);
  if (scene.phase === 'summary') return scene.won ? 'win' : undefined;
  if (scene.phase === 'event-result') return scene.passed ? 'correct' : 'wrong';
  if (scene.phase === 'victory') return scene.kind === 'boss' ? 'win' : 'correct';
  if (scene.phase === 'defeat') return 'lose';
  if (scene.phase === 'level-up' || lines.some(({ kind }) => kind === 'turned')) return 'reveal';
  if (lines.some(({ kind }) => kind === 'hit')) return 'hit';
  if (lines.some(({ kind }) => kind === 'found' || kind === 'again')) return 'submit';
  if (lines.some(({ kind }) => kind === 'effect' || kind === 'dodged')) return 'pop';
}

export function useSounds(run: Run, quiet: boolean): void {
  useEffect(() => {
    const sound = !quiet && soundOf(run);
    if (sound) playSound(sound);
    if (freshLines(run).some((line) => line.kind === 'hit' && line.roll.value === 20)) {
      playTones([{ hz: 1400, toHz: 90, ms: 260 }]);
    }
  }, [run.step, quiet]);
}

/** Names each feat on the morning after it was earned, when no fight is on the screen. */
export function useFeatNews(run: Run): void {
  const told = useRef<string[] | null>(null);
  useEffect(() => {
    const earned = newlyUnlocked(heroOnScreen(run), opened.others);
    const news = earned.filter((id) => told.current && !told.current.includes(id));
    for (const id of news) toast(t.feats.earned({ name: content.feats[id].name }), 'success');
    told.current = earned;
  }, [run.day]);
}

/** The digits press the panel's buttons, and a focus that a new scene has dropped comes back. */
export function useKeys(panel: RefObject<HTMLElement | null>): void {
  const buttons = (): HTMLElement[] => [
    ...(panel.current?.querySelectorAll<HTMLElement>('button:not(.sv-unnumbered)') ?? []),
  ];
  const byKeyboard = useRef(false);
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      byKeyboard.current = true;
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (!document.querySelector('dialog[open]')) buttons()[Number(keyOf(event)) - 1]?.click();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
  useEffect(() => {
    if (byKeyboard.current && document.activeElement?.matches('body, main')) buttons()[0]?.focus();
  });
}
