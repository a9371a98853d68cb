import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon, type IconName } from '../../ui';
import { common } from '../strings';
import { strings } from './strings';

/** A glance that keeps the file's checker out of the home screen. Quick play itself checks in full. */
async function quickPlayIsOff(): Promise<boolean> {
  const response = await fetch('config.json', { cache: 'no-cache' });
  return ((await response.json()) as { quickPlay?: unknown }).quickPlay === false;
}

/** The ways to play other than one game in a private room. */
export function Ways(): VNode {
  const t = strings();
  const [noQuickPlay, setNoQuickPlay] = useState(false);
  useEffect(() => void quickPlayIsOff().then(setNoQuickPlay, () => {}), []);
  const ways: [page: string, IconName, name: string, hint: string][] = [
    ['party', 'trophy', common().partyNight, t.partyHint],
    ['quick', 'bolt', common().quickPlay, t.quickHint],
    ['tv', 'tv', t.bigScreen, t.bigScreenHint],
  ];
  return (
    <div class="ways">
      {ways.map(([page, icon, name, hint]) => (
        <a
          key={page}
          class={`btn way way-${page}`}
          href={`#/${page}`}
          hidden={page === 'quick' && noQuickPlay}
        >
          <Icon name={icon} />
          <span>
            {name} <small>{hint}</small>
          </span>
        </a>
      ))}
    </div>
  );
}
