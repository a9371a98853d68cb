import type { VNode } from 'preact';
import { Icon, type IconName } from '../../ui/basics';
import { configAtStart } from '../../shell/platform/config';
import { common } from '../../shell/page/strings';
import { showGamesFor } from './Games';
import { strings } from './strings';

const Way = ({ icon, name, hint }: { icon: IconName; name: string; hint: string }): VNode => (
  <>
    <Icon name={icon} />
    <span>
      {name} <small>{hint}</small>
    </span>
  </>
);

/** The ways to open a room. */
export function Ways(): VNode {
  const t = strings();
  const config = configAtStart.value;
  // With a faulty file the link stays, and its page says what is wrong.
  const noQuickPlay = config !== null && !config.problem && !config.quickPlay;
  return (
    <div class="ways">
      <button class="btn way way-game" onClick={() => showGamesFor(null)}>
        <Way icon="people" name={t.oneGame} hint={t.oneGameHint} />
      </button>
      <a class="btn way way-party" href="#/party">
        <Way icon="trophy" name={common().partyNight} hint={t.partyHint} />
      </a>
      <a class="btn way way-tv" href="#/tv">
        <Way icon="tv" name={t.bigScreen} hint={t.bigScreenHint} />
      </a>
      <a class="btn way way-quick" href="#/quick" hidden={noQuickPlay}>
        <Way icon="bolt" name={common().quickPlay} hint={t.quickHint} />
      </a>
    </div>
  );
}
