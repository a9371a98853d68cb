import type { ComponentChildren, VNode } from 'preact';
import { classes, Figures, formatNumber } from '../../../ui';
import { zoneOn } from '../content/zones';
import type { PastHero } from '../past-runs/record';
import { bestScore, rivalsOf, scoreOf } from '../past-runs/score';
import { ITEM_ICONS } from './art/icons';
import { Backdrop } from './Backdrop';
import { formatDate, streakOn } from './dates';
import { elementName, listed, rulesName } from './wording/describe';
import { Glyph, Sprite } from './parts';
import { t } from './messages';
import { t as content } from './wording/messages';

export function fateOf({ won, endedBy, day }: PastHero): string {
  return won ? t.summary.won : endedBy ? t.summary.fell({ day }) : t.summary.gaveUp({ day });
}

function Scores({ hero, heroes }: SummaryProps): VNode {
  const { total } = scoreOf(hero);
  const rivals = rivalsOf(hero, heroes);
  const best = bestScore(rivals);
  const figures: Parameters<typeof Figures>[0]['figures'] = [
    [t.score.title, formatNumber(total), rivals.length > 0 && total > best && t.score.record],
    [hero.daily ? t.score.bestDaily : t.score.best, formatNumber(Math.max(best, total))],
  ];
  if (hero.daily) figures.push([t.daily.streak, streakOn(hero.daily, [hero, ...heroes])]);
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
  const { tally, endedBy, won, daily, peril } = hero;
  const zone = zoneOn(hero.day).id;
  const score = scoreOf(hero);
  const terms = (['days', 'monsters', 'win', 'peril'] as const).map(
    (part) => score[part] && t.score.parts[part]({ points: score[part] }),
  );
  const kind = daily ? t.menu.dailyOn({ date: formatDate(daily) }) : rulesName(hero.rules);
  return (
    <div class={`sv-summary sv-${zone}`} tabIndex={0} role="group" aria-label={fateOf(hero)}>
      <div class="sv-portrait">
        <Backdrop zone={zone} />
        <Sprite art={hero.picture} class={won ? 'sv-cheering' : undefined} />
      </div>
      <div class="sv-report">
        <h2 class={classes('sv-verdict pop-in', !won && 'sv-defeat')}>{fateOf(hero)}</h2>
        <p class="muted">
          {listed([kind, peril && t.peril({ peril })], ' · ')}
          <br />
          {!won &&
            endedBy &&
            t.summary.endedBy({ cause: { ...content.monsters, ...content.events }[endedBy].name })}
        </p>
        <Scores hero={hero} heroes={heroes} />
        {children}
        <p>
          {t.level({ level: hero.level })} · {elementName(hero.element)} ·{' '}
          {content.traits[hero.trait]}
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
            <Glyph art={ITEM_ICONS[id]} label={content.items[id]} />
          ))}
        </p>
        {score.total > 0 && (
          <small class="muted">{t.score.sum({ parts: listed(terms, ' + ') })}</small>
        )}
      </div>
    </div>
  );
}
