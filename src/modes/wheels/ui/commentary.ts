import { defineStrings, language } from '../../../ui';
import { other, SLOTS, type Board, type Pair, type Slot } from '../board';
import { crownDamageBy } from '../events';
import { BLOCKED_BY, RANKS, XP_PER_ACTION, XP_PER_RANK } from '../figurines';
import type { Position } from '../habits';
import { stakeOf } from '../outlook';
import { SYMBOLS } from '../panels';
import type { PlayedRound } from '../rounds';
import type { View } from '../state';
import { strings } from './strings';

export const percent = (share: number): string =>
  share.toLocaleString(language.value, { style: 'percent' });

export const remarks = defineStrings({
  en: {
    chances: 'Chance to win',
    needs: (count: number) => `Needs ${count}`,
    charged: 'Charged',
    topples: 'Topples the crown!',
    matchPoint: (name: string, symbols: string) =>
      `Match point! ${name} can end it with ${symbols}.`,
    charges: (name: string) =>
      `Match point! ${name} has a charged hero, and the crown is in reach.`,
    needsWall: (name: string, count: number) =>
      `${count} Hammers would stop that shot for ${name}.`,
    lastRound: 'Last round! After it, the higher crown wins.',
    struck: (name: string, damage: number) =>
      `${name} has just taken ${damage} off the other crown.`,
    rising: (name: string, hero: string, rank: string) =>
      `${name}: one more action makes the ${hero} ${rank}.`,
    bomb: (name: string, hero: string) =>
      `${name}: one more action, and the ${hero} throws a bomb.`,
    walled: (name: string, hero: string) => `${name} sits behind a bulwark that stops the ${hero}.`,
    leads: (name: string, lead: number) => `${name} leads by ${lead}.`,
    level: (crown: number) => `All square, at ${crown} each.`,
    trait: (hero: string, trait: string) => `${hero}: ${trait}`,
    ifFoeSpins: (hero: string, symbols: string, harm: string) =>
      `With ${symbols} their ${hero} acts: ${harm}`,
    foeCharged: (hero: string, harm: string) => `Their ${hero} is charged: ${harm}`,
    yourCrownLoses: (damage: number) => `your crown\u00a0−${damage}.`,
    yourCrownFalls: 'your crown would fall!',
    odds: 'The odds are for keeping only that symbol through three spins.',
  },
  de: {
    chances: 'Siegchance',
    needs: (count) => `Braucht ${count}`,
    charged: 'Geladen',
    topples: 'Stürzt die Krone!',
    matchPoint: (name, symbols) => `Matchball! ${name} braucht nur noch ${symbols}.`,
    charges: (name) => `Matchball! ${name} hat einen geladenen Helden, und die Krone wankt.`,
    needsWall: (name, count) => `Mit ${count} Hämmern hält ${name} diesen Schuss auf.`,
    lastRound: 'Letzte Runde! Danach gewinnt die stärkere Krone.',
    struck: (name, damage) => `${name} hat der anderen Krone gerade ${damage} abgenommen.`,
    rising: (name, hero, rank) => `${name}: Noch eine Aktion, und ${hero} steigt zu ${rank} auf.`,
    bomb: (name, hero) => `${name}: Noch eine Aktion, und ${hero} wirft eine Bombe.`,
    walled: (name, hero) => `${name} sitzt hinter einer Mauer, an der ${hero} scheitert.`,
    leads: (name, lead) => `${name} führt mit ${lead}.`,
    level: (crown) => `Gleichstand, beide Kronen stehen bei ${crown}.`,
    trait: (hero, trait) => `${hero}: ${trait}`,
    ifFoeSpins: (hero, symbols, harm) => `${hero} drüben braucht ${symbols}: ${harm}`,
    foeCharged: (hero, harm) => `${hero} drüben ist geladen: ${harm}`,
    yourCrownLoses: (damage) => `deine Krone\u00a0−${damage}.`,
    yourCrownFalls: 'Deine Krone würde fallen!',
    odds: 'Die Prozente gelten, wenn jemand dreimal nur auf dieses Symbol dreht.',
  },
});

/** For a player about to spin: the worst that an enemy hero can do to the crown, and what it takes. */
export function warningOf(foe: Position): string | null {
  const [t, r] = [strings(), remarks()];
  const [worst] = SLOTS.map((slot) => {
    const stake = stakeOf(foe, slot);
    return { ...stake, slot, damage: crownDamageBy(foe.side, stake.deeds) };
  }).sort(
    (a, b) => Number(b.topples) - Number(a.topples) || b.damage * b.chance - a.damage * a.chance,
  );
  const { slot, needs, damage, topples } = worst!;
  if (damage === 0) return null;
  const hero = t.figurines[foe.board[foe.side].heroes[slot].figurine];
  const harm = topples ? r.yourCrownFalls : r.yourCrownLoses(damage);
  return needs > 0
    ? r.ifFoeSpins(hero, `${needs} ${t.symbols[SYMBOLS[slot]]}`, harm)
    : r.foeCharged(hero, harm);
}

function threatsOf(view: View, board: Board, side: Slot, names: Pair<string>): string[] {
  const [t, r] = [strings(), remarks()];
  return SLOTS.flatMap((slot) => {
    const { needs, topples, deeds } = stakeOf({ board, side, variant: view }, slot);
    if (!topples) return [];
    const symbols = `${needs} ${t.symbols[SYMBOLS[slot]]}`;
    const threat = needs > 0 ? r.matchPoint(names[side], symbols) : r.charges(names[side]);
    const stoppers: Partial<Record<string, number>> = BLOCKED_BY;
    const height = stoppers[board[side].heroes[slot].figurine];
    const isOneShot = deeds.filter(({ type }) => type === 'hit').length === 1;
    if (!height || !isOneShot || height <= board[other(side)].bulwark) return [threat];
    return [threat, r.needsWall(names[other(side)], height - board[other(side)].bulwark + 2)];
  });
}

function asidesOf(view: View, board: Board, side: Slot, names: Pair<string>): string[] {
  const [t, r] = [strings(), remarks()];
  return SLOTS.flatMap((slot) => {
    const { figurine, rank, xp } = board[side].heroes[slot];
    const hero = t.figurines[figurine];
    const next = RANKS[RANKS.indexOf(rank) + 1];
    if (xp + XP_PER_ACTION >= XP_PER_RANK)
      return [next ? r.rising(names[side], hero, t.ranks[next]) : r.bomb(names[side], hero)];
    const { deeds } = stakeOf({ board, side, variant: view }, slot);
    const targets = deeds.flatMap((deed) => (deed.type === 'hit' ? [deed.target] : []));
    const isStopped = targets.length > 0 && !targets.includes('crown');
    return isStopped ? [r.walled(names[other(side)], hero)] : [];
  });
}

/** What there is to say about the round that is being spun, the most exciting first. */
export function remarksOn(
  view: View,
  board: Board,
  rounds: readonly PlayedRound[],
  names: Pair<string>,
): string[] {
  const [t, r] = [strings(), remarks()];
  const last = rounds.at(-1);
  const blows = SLOTS.flatMap((side) => {
    const damage = crownDamageBy(side, last?.events ?? []);
    return damage >= 3 ? [r.struck(names[side], damage)] : [];
  });
  const lead = board[0].crown - board[1].crown;
  const heroes = board.flatMap((side) => side.heroes.map(({ figurine }) => figurine));
  const featured = heroes[(view.round - 1) % heroes.length]!;
  return [
    ...(view.round === 1 ? [t.secretSpins] : []),
    ...(view.round === view.roundLimit ? [r.lastRound] : []),
    ...SLOTS.flatMap((side) => threatsOf(view, board, side, names)),
    ...blows,
    ...SLOTS.flatMap((side) => asidesOf(view, board, side, names)),
    r.trait(t.figurines[featured], t.traits[featured]),
    lead === 0 ? r.level(board[0].crown) : r.leads(names[lead > 0 ? 0 : 1], Math.abs(lead)),
    r.odds,
  ];
}
