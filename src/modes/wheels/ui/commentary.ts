import { other, SLOTS, type Board, type Pair, type Slot } from '../board';
import { crownDamageBy } from '../events';
import { BLOCKED_BY, RANKS, XP_PER_ACTION, XP_PER_RANK } from '../figurines';
import type { Position } from '../habits';
import { stakeOf } from '../outlook';
import { SYMBOLS } from '../panels';
import type { PlayedRound } from '../rounds';
import type { View } from '../state';
import { t } from './messages';

const symbolsFor = (slot: Slot, count: number): string =>
  t.symbolCount({ count, symbols: t.symbols[SYMBOLS[slot]] });

/** For a player about to spin: the worst that an enemy hero can do to the crown, and what it takes. */
export function warningOf(foe: Position): string | null {
  const [worst] = SLOTS.map((slot) => {
    const stake = stakeOf(foe, slot);
    return { ...stake, slot, damage: crownDamageBy(foe.side, stake.deeds) };
  }).sort(
    (a, b) => Number(b.topples) - Number(a.topples) || b.damage * b.chance - a.damage * a.chance,
  );
  const { slot, needs, damage, topples } = worst!;
  if (damage === 0) return null;
  const hero = t.figurines[foe.board[foe.side].heroes[slot].figurine];
  const harm = topples ? t.commentary.yourCrownFalls : t.commentary.yourCrownLoses({ damage });
  return needs > 0
    ? t.commentary.ifFoeSpins({ symbols: symbolsFor(slot, needs), hero, harm })
    : t.commentary.foeCharged({ hero, harm });
}

function threatsOf(view: View, board: Board, side: Slot, names: Pair<string>): string[] {
  return SLOTS.flatMap((slot) => {
    const { needs, topples, deeds } = stakeOf({ board, side, variant: view }, slot);
    if (!topples) return [];
    const symbols = symbolsFor(slot, needs);
    const threat =
      needs > 0
        ? t.commentary.matchPoint({ name: names[side], symbols })
        : t.commentary.charges({ name: names[side] });
    const stoppers: Partial<Record<string, number>> = BLOCKED_BY;
    const height = stoppers[board[side].heroes[slot].figurine];
    const isOneShot = deeds.filter(({ type }) => type === 'hit').length === 1;
    if (!height || !isOneShot || height <= board[other(side)].bulwark) return [threat];
    return [
      threat,
      t.commentary.needsWall({
        count: height - board[other(side)].bulwark + 2,
        name: names[other(side)],
      }),
    ];
  });
}

function asidesOf(view: View, board: Board, side: Slot, names: Pair<string>): string[] {
  return SLOTS.flatMap((slot) => {
    const { figurine, rank, xp } = board[side].heroes[slot];
    const hero = t.figurines[figurine];
    const next = RANKS[RANKS.indexOf(rank) + 1];
    if (xp + XP_PER_ACTION >= XP_PER_RANK)
      return [
        next
          ? t.commentary.rising({ name: names[side], hero, rank: t.ranks[next] })
          : t.commentary.bomb({ name: names[side], hero }),
      ];
    const { deeds } = stakeOf({ board, side, variant: view }, slot);
    const targets = deeds.flatMap((deed) => (deed.type === 'hit' ? [deed.target] : []));
    const isStopped = targets.length > 0 && !targets.includes('crown');
    return isStopped ? [t.commentary.walled({ name: names[other(side)], hero })] : [];
  });
}

/** What there is to say about the round that is being spun, the most exciting first. */
export function remarksOn(
  view: View,
  board: Board,
  rounds: readonly PlayedRound[],
  names: Pair<string>,
): string[] {
  const last = rounds.at(-1);
  const blows = SLOTS.flatMap((side) => {
    const damage = crownDamageBy(side, last?.events ?? []);
    return damage >= 3 ? [t.commentary.struck({ name: names[side], damage })] : [];
  });
  const lead = board[0].crown - board[1].crown;
  const heroes = board.flatMap((side) => side.heroes.map(({ figurine }) => figurine));
  const featured = heroes[(view.round - 1) % heroes.length]!;
  return [
    ...(view.round === 1 ? [t.secretSpins] : []),
    ...(view.round === view.roundLimit ? [t.commentary.lastRound] : []),
    ...SLOTS.flatMap((side) => threatsOf(view, board, side, names)),
    ...blows,
    ...SLOTS.flatMap((side) => asidesOf(view, board, side, names)),
    t.commentary.trait({ hero: t.figurines[featured], trait: t.traits[featured] }),
    lead === 0
      ? t.commentary.level({ crown: board[0].crown })
      : t.commentary.leads({ name: names[lead > 0 ? 0 : 1], lead: Math.abs(lead) }),
    t.commentary.odds,
  ];
}
