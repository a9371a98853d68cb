import type { ComponentChildren, VNode } from 'preact';
import { classes, Figures, formatNumber, say } from '../../../ui';
import { EVENTS } from '../content/events';
import { ITEMS } from '../content/items';
import { MONSTERS } from '../content/monsters';
import { TRAITS } from '../content/origins';
import { RULESETS } from '../content/rulesets';
import { zoneOn } from '../content/zones';
import type { PastHero } from '../past-runs/record';
import { bestScore, rivalsOf, scoreOf } from '../past-runs/score';
import { ITEM_ICONS } from './art/icons';
import { Backdrop } from './Backdrop';
import { formatDate, streakOn } from './dates';
import { elementName, listed } from './wording/describe';
import { legacyStrings } from './legacy-strings';
import { Glyph, Sprite } from './parts';
import { strings } from './strings';

export function fateOf({ won, endedBy, day }: PastHero): string {
  const { summary } = strings();
  return won ? summary.won : endedBy ? summary.fell(day) : summary.gaveUp(day);
}

function Scores({ hero, heroes }: SummaryProps): VNode {
  const { score: t, daily } = legacyStrings();
  const { total } = scoreOf(hero);
  const rivals = rivalsOf(hero, heroes);
  const best = bestScore(rivals);
  const figures: Parameters<typeof Figures>[0]['figures'] = [
    [t.title, formatNumber(total), rivals.length > 0 && total > best && t.record],
    [hero.daily ? t.bestDaily : t.best, formatNumber(Math.max(best, total))],
  ];
  if (hero.daily) figures.push([daily.streak, streakOn(hero.daily, [hero, ...heroes])]);
  return <Figures figures={figures} />;
}

interface SummaryProps {
  hero: PastHero;
  /** The runs to measure it against. */
  heroes: PastHero[];
  /** Stands under the score. */
  children?: ComponentChildren;
}

/** The card of a finished run. */
export function Summary({ hero, heroes, children }: SummaryProps): VNode {
  const t = strings();
  const { score: names } = legacyStrings();
  const { tally, endedBy, won, daily, peril } = hero;
  const zone = zoneOn(hero.day).id;
  const score = scoreOf(hero);
  const terms = (['days', 'monsters', 'win', 'peril'] as const).map(
    (part) => score[part] && `${formatNumber(score[part])}\u00a0${names[part]}`,
  );
  const kind = daily ? `${t.menu.daily}, ${formatDate(daily)}` : say(RULESETS[hero.rules].name);
  return (
    <div class={`sv-summary sv-${zone}`} tabIndex={0} role="group" aria-label={fateOf(hero)}>
      <div class="sv-portrait">
        <Backdrop zone={zone} />
        <Sprite art={hero.picture} class={won ? 'sv-cheering' : undefined} />
      </div>
      <div class="sv-report">
        <h2 class={classes('sv-verdict pop-in', !won && 'sv-defeat')}>{fateOf(hero)}</h2>
        <p class="muted">
          {listed([kind, peril && t.peril(peril)], ' · ')}
          <br />
          {!won &&
            endedBy &&
            `${t.summary.endedBy}: ${say({ ...MONSTERS, ...EVENTS }[endedBy].name)}`}
        </p>
        <Scores hero={hero} heroes={heroes} />
        {children}
        <p>
          {t.level(hero.level)} · {elementName(hero.element)} · {say(TRAITS[hero.trait].name)}
        </p>
        <Figures
          figures={[
            [t.summary.slain, tally.slain.length],
            [t.summary.dealt, formatNumber(tally.dealt)],
            [t.summary.bestHit, tally.bestHit],
          ]}
        />
        <p class="sv-relics">
          {hero.relics.map((id) => (
            <Glyph art={ITEM_ICONS[id]} label={say(ITEMS[id].name)} />
          ))}
        </p>
        {score.total > 0 && (
          <small class="muted">
            {names.title}: {listed(terms, ' + ')}
          </small>
        )}
      </div>
    </div>
  );
}
