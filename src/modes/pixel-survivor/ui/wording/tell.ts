import { fill } from '../../../../ui';
import { ABILITIES, type AbilityId } from '../../content/abilities';
import { isBoss } from '../../content/bosses';
import { ITEMS } from '../../content/items';
import type { MonsterId } from '../../content/monsters';
import { MOVES, type MoveId } from '../../content/moves';
import { bandOf } from '../../rules/dice';
import type { Line, Side } from '../../rules/state';
import { listed, sourceName, unitOf } from './describe';
import { t } from './messages';
import { sumOf } from './sums';

/** One step of a fight. */
export interface Paragraph {
  step: number;
  who: Side;
  sentences: string[];
  sums: string[];
}

const distinct = (texts: string[]): string[] => [...new Set(texts)].filter(Boolean);

const isGuard = (line: Line): boolean => line.kind === 'effect' && line.effect === 'guarding';

/** Who did what, as a clause that other messages finish. */
function deedOf(who: Side, source: string, step: number, id: MonsterId): string {
  const { hero, monster } = t.story;
  const foe = t.monsters[id].subject;
  if (who === 'monster') {
    return source in MOVES
      ? monster.deeds[source as MoveId]({ foe })
      : monster.remembers({ foe, ability: sourceName(source) });
  }
  if (source in ITEMS) return hero.potion({ item: sourceName(source) });
  // A plain attack comes so often that it has several wordings.
  return source in ABILITIES
    ? hero.deeds[source as AbilityId]
    : hero.attacks[step % hero.attacks.length]!;
}

function tellHits(hits: Extract<Line, { kind: 'hit' }>[], id: MonsterId): string {
  const { story } = t;
  const { who, source, step, roll, damage } = hits[0]!;
  const absorbed = hits.reduce((sum, hit) => sum + hit.absorbed, 0);
  const news = story.hit[bandOf(roll.value).name]({
    deed: deedOf(who, source, step, id),
    damage: hits.map((hit) => hit.damage.total).join(' + '),
  });
  return listed(
    [news, damage.element > 1 && story.weakSpot, absorbed && story.absorbed({ amount: absorbed })],
    ' ',
  );
}

/** `all` are the lines of its step: hits, and changes of one kind, are told as one. */
function sentenceFor(line: Line, all: Line[], id: MonsterId): string {
  const { story } = t;
  const side = story[line.who];
  const foe = t.monsters[id].subject;
  switch (line.kind) {
    case 'hit':
      return tellHits(
        all.filter((other) => other.kind === 'hit'),
        id,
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
      return side[amount > 0 ? 'gains' : 'loses']({
        foe,
        amount: Math.abs(amount),
        unit: unitOf(what),
        source: sourceName(source),
        hasSource: !isTold && sourceName(source) !== '',
      });
    }
    case 'effect':
      return fill(side.is[line.effect], { foe });
    case 'cleansed': {
      const [effects, source] = [listed(line.effects.map(sourceName)), sourceName(line.source)];
      return side.cures({ foe, effects, source, hasEffects: !!effects, hasSource: !!source });
    }
    case 'acted':
      return story.acted({ deed: deedOf(line.who, line.source, line.step, id) });
    case 'dodged':
      return story.dodged({ deed: deedOf('monster', line.source || 'strike', line.step, id) });
    case 'found':
      return story.found({ item: t.items[line.item] });
    case 'revived':
      return story.revived({ relic: sourceName(line.source) });
    case 'turned':
      return isBoss(id) ? t.bosses[id].turn : '';
    case 'fell':
      return fill(side.falls, { foe });
    default:
      return fill(story[line.kind], { foe });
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
