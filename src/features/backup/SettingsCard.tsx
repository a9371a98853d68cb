import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { route } from '../../shell/address/route';
import { BackupCard } from './file/BackupCard';

/** `#/settings/backup` scrolls to it. */
export function SettingsCard(): VNode {
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A frame later, since a new page is first scrolled to its top.
    if (route.peek().id === 'backup') requestAnimationFrame(() => card.current?.scrollIntoView());
  }, []);
  return (
    <div ref={card}>
      <BackupCard />
    </div>
  );
}
