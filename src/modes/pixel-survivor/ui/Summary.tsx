import type { VNode } from 'preact';
import { Badge, classes, Figures, say } from '../../../ui';
import { EVENTS } from '../content/events';
import { ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { TRAITS } from '../content/origins';
import { zoneOn } from '../content/zones';
import { ITEM_ICONS } from './art/icons';
import { Backdrop } from './Backdrop';
import { elementName } from './describe';
import { Glyph, Sprite } from './parts';
import type { PastHero } from './saves';
import { strings } from './strings';

export function fateOf({ won, endedBy, day }: PastHero): string {
  const { summary } = strings();
  return won ? summary.won : endedBy ? summary.fell(day) : summary.gaveUp(day);
}

/** The card of a finished run. */
export function Summary({ hero }: { hero: PastHero }): VNode {
  const t = strings();
  const { tally, endedBy, won } = hero;
  const zone = zoneOn(hero.day).id;
  return (
    <div class={`sv-summary sv-${zone}`}>
      <div class="sv-portrait">
        <Backdrop zone={zone} />
        <Sprite art={hero.picture} class={won ? 'sv-cheering' : undefined} />
      </div>
      <div class="stack">
        <h2 class={classes('sv-verdict pop-in', !won && 'sv-defeat')}>{fateOf(hero)}</h2>
        <p>
          {t.level(hero.level)} · {elementName(hero.element)} · {say(TRAITS[hero.trait].name)}
          {!won && endedBy && (
            <span class="muted">
              <br />
              {t.summary.endedBy}: {say({ ...MONSTERS, ...EVENTS }[endedBy].name)}
            </span>
          )}
        </p>
        {hero.daily && (
          <p>
            <Badge tone="brand">
              {t.menu.daily} {hero.daily}
            </Badge>
          </p>
        )}
        <Figures
          figures={[
            [t.summary.slain, tally.slain.length],
            [t.summary.dealt, tally.dealt],
            [t.summary.bestHit, tally.bestHit],
          ]}
        />
        <p class="sv-relics">
          {hero.relics.map((id) => (
            <Glyph art={ITEM_ICONS[id]} label={say(ITEMS[id].name)} />
          ))}
        </p>
      </div>
    </div>
  );
}
