import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clearToasts, language } from '../../ui';
import { dropDrafts } from '../../ui/drawing/drafts';
import type { Sitting } from './sitting';

const TICK_MS = 30;
/** A page that was frozen has shown nothing meanwhile. */
const LONGEST_TICK_MS = 1000;
/** The clock alone is saved this often, so that a reload gives no second look and no fresh stopwatch. */
const SAVE_EVERY_MS = 1000;

export type Change = <Outcome>(change: () => Outcome) => Outcome;

/** Runs a sitting's clock. Every change to its phone goes through the result, which saves and draws it. */
export function usePhone(sitting: Sitting, isStopped: boolean, onStale: () => void): Change {
  const { phone } = sitting;
  const [, setDrawn] = useState(0);
  const savedAt = useRef(0);
  const change = useMemo((): Change => {
    const turn = (): string => `${phone.holder} ${phone.round?.start.now}`;
    const facts = (): unknown[] => [
      phone.match.revision,
      phone.round?.own,
      phone.handovers,
      phone.isCovered,
      phone.isLooking,
    ];
    return (run) => {
      const [before, turnBefore, { holder, handovers }] = [facts(), turn(), phone];
      const outcome = run();
      if (phone.handovers !== handovers) clearToasts();
      if (holder !== null && turn() !== turnBefore) dropDrafts(sitting.idFor(holder));
      const isChanged = facts().some((fact, index) => fact !== before[index]);
      if (isChanged) setDrawn((count) => count + 1);
      if (isChanged || (!phone.isEnded && performance.now() - savedAt.current > SAVE_EVERY_MS)) {
        savedAt.current = performance.now();
        sitting.save();
      }
      return outcome;
    };
  }, []);

  useLayoutEffect(() => {
    if (isStopped) return;
    let last = Math.round(performance.now());
    const timer = setInterval(() => {
      const now = Math.round(performance.now());
      if (!document.hidden) change(() => phone.wait(Math.min(now - last, LONGEST_TICK_MS)));
      last = now;
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [isStopped]);

  const spoken = useRef(language.value);
  useEffect(() => {
    const code = language.value;
    if (code === spoken.current) return;
    spoken.current = code;
    sitting
      .loadContent()
      .then((content) => code === spoken.current && change(() => phone.replaceContent(content)))
      .catch(console.error);
  }, [language.value]);

  useEffect(() => {
    // Whoever unlocks the phone next may be somebody else.
    async function follow(): Promise<void> {
      if (!document.hidden) return void ((await sitting.isStale()) && onStale());
      if (!phone.isCovered && !phone.isEnded) change(() => phone.cover());
    }
    document.addEventListener('visibilitychange', follow);
    return () => {
      document.removeEventListener('visibilitychange', follow);
      clearToasts();
    };
  }, []);
  return change;
}
