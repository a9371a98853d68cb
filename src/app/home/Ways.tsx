import type { VNode } from 'preact';
import { Icon, type IconName } from '../../ui/basics';
import { configAtStart } from '../../shell/platform/config';
import { features } from '../../shell/feature';
import { showGamesFor } from './Games';
import { t } from './messages';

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
  const ways = features.flatMap((feature) => feature.homeWay?.(configAtStart.value) || []);
  return (
    <div class="ways">
      <button class="btn way way-game" onClick={() => showGamesFor(null)}>
        <Way icon="people" name={t.oneGame} hint={t.oneGameHint} />
      </button>
      {ways.map(({ href, colour, ...way }) => (
        <a key={href} class="btn way" style={{ '--fill': colour }} href={href}>
          <Way {...way} />
        </a>
      ))}
    </div>
  );
}
