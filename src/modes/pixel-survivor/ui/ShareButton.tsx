import type { VNode } from 'preact';
import { Button, formatNumber } from '../../../ui';
import { box, loadFace, paint, render, write, type Pen } from '../../../kit/pictures/ui/png';
import { offerImage } from '../../../kit/pictures/ui/sharing';
import { LAST_DAY } from '../content/zones';
import type { PastHero } from '../past-runs/record';
import { scoreOf } from '../past-runs/score';
import { ICONS, PATH_ICONS } from './art/icons';
import { formatDate, streakOn } from './dates';
import { fateOf } from './Summary';
import { t as modes } from '../../messages';
import { t } from './messages';

const SIDE = 1080;
const MIDDLE = SIDE / 2;
const TEXT_WIDTH = SIDE - 120;
const TRAIL = { left: 100, top: 690, pitch: 88, perRow: 10 };

/** A row for each zone. It shows the kinds of path taken, which spoils no monster. */
function drawTrail(pen: Pen, { tally, won, day }: PastHero): void {
  for (let at = 0; at < LAST_DAY; at++) {
    const x = TRAIL.left + (at % TRAIL.perRow) * TRAIL.pitch;
    const y = TRAIL.top + Math.floor(at / TRAIL.perRow) * TRAIL.pitch;
    const kind = tally.trail[at];
    const icon = !won && at === day - 1 ? ICONS.peril : kind && PATH_ICONS[kind];
    box(pen, at < day ? '--color-border' : '--color-bg-primary', x + 4, y + 4, 80, 80);
    if (icon) paint(pen, icon, x + 12, y + 12, 64);
  }
}

async function cardOf(hero: PastHero, date: string, streak: number): Promise<File> {
  const { daily, score } = t;
  const heading = `${t.menu.daily} · ${formatDate(date)}`;
  const footer = `Pixel Parlor · ${daily.inARow({ days: streak })}`;
  const fate = fateOf(hero);
  await loadFace(heading + footer + fate);
  return render(`survivor ${date}`, SIDE, SIDE, (pen) => {
    box(pen, '--color-bg-secondary', 0, 0, SIDE, SIDE);
    write(pen, modes['pixel-survivor'].name, '--color-brand-light', MIDDLE, 110, 84, TEXT_WIDTH);
    write(pen, heading, '--color-text-muted', MIDDLE, 175, 44, TEXT_WIDTH);
    box(pen, hero.won ? '--color-gold' : '--color-border', 104, 220, 352, 352);
    box(pen, '--color-empty', 112, 228, 336, 336);
    paint(pen, hero.picture, 136, 252, 288);
    write(pen, formatNumber(scoreOf(hero).total), '--color-text', 740, 420, 160, 480);
    write(pen, score.title, '--color-text-muted', 740, 490, 52, 480);
    write(pen, fate, hero.won ? '--color-gold' : '--color-error-text', MIDDLE, 652, 60, TEXT_WIDTH);
    drawTrail(pen, hero);
    box(pen, '--color-bg-primary', 0, 980, SIDE, 100);
    write(pen, footer, '--color-text', MIDDLE, 1044, 42, TEXT_WIDTH);
  });
}

/** Shares the card of a daily run as a picture, or saves it where nothing can be shared. */
export function ShareButton({
  hero,
  heroes,
}: {
  hero: PastHero;
  heroes: PastHero[];
}): VNode | null {
  const { daily } = hero;
  if (!daily) return null;
  const share = (): Promise<void> =>
    offerImage(cardOf(hero, daily, streakOn(daily, [hero, ...heroes])), 'share');
  return (
    <Button variant="action" icon="upload" onClick={share}>
      {t.daily.share}
    </Button>
  );
}
