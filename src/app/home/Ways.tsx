import type { VNode } from 'preact';
import { Icon, type IconName } from '../../ui';
import { configAtStart } from '../config';
import { common } from '../strings';
import { strings } from './strings';

/** The ways to play other than one game in a private room. */
export function Ways(): VNode {
  const t = strings();
  const config = configAtStart.value;
  // With a faulty file the link stays, and its page says what is wrong.
  const noQuickPlay = config !== null && !config.problem && !config.quickPlay;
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
