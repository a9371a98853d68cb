import { say } from '../../../../ui';
import type { AbilityId } from '../../content/abilities';
import { isBoss, type BossId } from '../../content/bosses';
import { ITEMS } from '../../content/items';
import { MONSTERS, type MonsterId } from '../../content/monsters';
import type { MoveId } from '../../content/moves';
import { bandOf } from '../../rules/dice';
import type { Line, Side } from '../../rules/state';
import { listed, unitOf } from './describe';
import { strings } from '../strings';
import { phrases } from './phrases';
import { sourceName, sumOf } from './sums';
import { ARTICLES, BOSS_TALES, DEEDS, MISDEEDS, PLAIN_DEEDS, STATES, type Both } from './tales';

/** One step of a fight. */
export interface Paragraph {
  step: number;
  who: Side;
  sentences: string[];
  sums: string[];
}

const sayOne = ([en, de]: Both): string => say({ en, de });
const distinct = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean);

const isGuard = (line: Line): boolean => line.kind === 'effect' && line.effect === 'guarding';

export const hintFor = (boss: BossId): string => sayOne(BOSS_TALES[boss].hint);

function nameOf(foe: MonsterId): string {
  const { name } = MONSTERS[foe];
  if (isBoss(foe) || foe === 'revenant') return say(name);
  return say({ en: `The ${name.en}`, de: `${ARTICLES[foe] ?? 'Der'} ${name.de}` });
}

function deedOf(who: Side, source: string, step: number, foe: MonsterId): string {
  const t = phrases();
  if (who === 'monster') {
    const misdeed = MISDEEDS[source as MoveId] as Both | undefined;
    return `${nameOf(foe)} ${misdeed ? sayOne(misdeed) : t.remembers(sourceName(source))}`;
  }
  if (source in ITEMS) return `${strings().you} ${t.potion(sourceName(source))}`;
  return `${strings().you} ${sayOne(DEEDS[source as AbilityId] ?? PLAIN_DEEDS[step % PLAIN_DEEDS.length])}`;
}

function tellHits(hits: Extract<Line, { kind: 'hit' }>[], foe: MonsterId): string {
  const t = phrases();
  const { who, source, step, roll, damage } = hits[0]!;
  const absorbed = hits.reduce((sum, hit) => sum + hit.absorbed, 0);
  const totals = hits.map((hit) => hit.damage.total).join(' + ');
  const blow = deedOf(who, source, step, foe) + t.bands[bandOf(roll.value).name];
  const news = `${blow}: ${strings().rules.harm(totals)}.`;
  return listed([news, damage.element > 1 && t.weakSpot, absorbed && t.absorbed(absorbed)], ' ');
}

/** `all` are the lines of its step: hits, and changes of one kind, are told as one. */
function sentenceFor(line: Line, all: Line[], foe: MonsterId): string {
  const t = phrases();
  const name = nameOf(foe);
  const subject = line.who === 'monster' ? name : null;
  switch (line.kind) {
    case 'hit':
      return tellHits(
        all.filter((other) => other.kind === 'hit'),
        foe,
      );
    case 'change': {
      const { who, what, source } = line;
      const amount = all
        .filter((other) => other.kind === 'change')
        .filter((other) => other.who === who && other.what === what && other.source === source)
        .reduce((sum, other) => sum + other.amount, 0);
      const isTold = all.some(
        (other) => (other.kind === 'hit' || other.kind === 'acted') && other.source === source,
      );
      const howMuch = `${Math.abs(amount)}\u00a0${unitOf(what)}`;
      return t[amount > 0 ? 'gains' : 'loses'](subject, howMuch, isTold ? '' : sourceName(source));
    }
    case 'effect':
      return t.is(subject, sayOne(STATES[line.effect]));
    case 'cleansed':
      return t.cures(subject, listed(line.effects.map(sourceName)), sourceName(line.source));
    case 'acted':
      return `${deedOf(line.who, line.source, line.step, foe)}.`;
    case 'dodged':
      return t.dodged(deedOf('monster', line.source || 'strike', line.step, foe));
    case 'found':
      return t.found(sourceName(line.item));
    case 'revived':
      return t.revived(sourceName(line.source));
    case 'turned':
      return isBoss(foe) ? sayOne(BOSS_TALES[foe].turn) : '';
    case 'fell':
      return t.falls(subject);
    case 'ambush':
    case 'skipped':
      return t[line.kind](name);
    default:
      return t[line.kind];
  }
}

/** The story of these lines. It ends with the fall of either side, before any loot. */
export function tell(lines: Line[], foe: MonsterId): Paragraph[] {
  const end = lines.find(({ kind }) => kind === 'fell')?.step ?? Infinity;
  const steps = [...new Set(lines.map(({ step }) => step))].filter((step) => step <= end);
  return steps.map((step) => {
    const all = lines.filter((line) => line.step === step);
    // Defending is logged with its mana first, but the guard is the news.
    if (all[0]!.kind === 'change') all.sort((a, b) => Number(isGuard(b)) - Number(isGuard(a)));
    const sentences = distinct(all.map((line) => sentenceFor(line, all, foe)));
    return { step, who: all[0]!.who, sentences, sums: distinct(all.map(sumOf)) };
  });
}
