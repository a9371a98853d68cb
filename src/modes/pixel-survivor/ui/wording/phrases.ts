import { defineStrings } from '../../../../ui';

/** `foe` is the monster's name, or null where the sentence is about the hero. */
type Foe = string | null;

// prettier-ignore
export const phrases = defineStrings({
  en: {
    remembers: (ability: string) => `remembers ${ability}`,
    potion: (name: string) => `reach for the ${name}`,
    bands: { fumble: ', clumsily', poor: ', feebly', normal: '', good: ', hard', critical: ', a perfect hit' },
    weakSpot: 'That is a weak spot.',
    absorbed: (amount: number) => `A shield takes ${amount}.`,
    dodged: (deed: string) => `${deed}, but you dodge.`,
    is: (foe: Foe, state: string) => `${foe ? `${foe} is` : 'You are'} ${state}.`,
    gains: (foe: Foe, what: string, source: string) => `${foe ? `${foe} gains` : 'You gain'} ${what}${source && ` from ${source}`}.`,
    loses: (foe: Foe, what: string, source: string) => `${foe ? `${foe} loses` : 'You lose'} ${what}${source && ` to ${source}`}.`,
    cures: (foe: Foe, effects: string, source: string) =>
      `${foe ? `${foe} cures itself` : 'You cure yourself'}${effects && ` of ${effects}`}${source && ` with ${source}`}.`,
    falls: (foe: Foe) => (foe ? `${foe} falls.` : 'You fall.'),
    found: (item: string) => `You find: ${item}.`,
    revived: (relic: string) => `The ${relic} burns up, and you rise again!`,
    ambush: (foe: string) => `${foe} is upon you before you can move!`,
    skipped: (foe: string) => `${foe} reels, and loses its move.`,
    broken: 'You break its move!',
    again: 'You are quick enough to go again.',
    caught: 'You run, but do not get far.',
  },
  de: {
    remembers: (ability) => `erinnert sich an ${ability}`,
    potion: (name) => `greifst in den Beutel (${name})`,
    bands: { fumble: ', recht ungeschickt', poor: ', ohne Schwung', normal: '', good: ', mit Wucht', critical: ', ein Volltreffer' },
    weakSpot: 'Das ist eine Schwachstelle.',
    absorbed: (amount) => `Ein Schild fängt ${amount} ab.`,
    dodged: (deed) => `${deed}, aber du weichst aus.`,
    is: (foe, state) => `${foe ? `${foe} ist` : 'Du bist'} ${state}.`,
    gains: (foe, what, source) => `${foe ? `${foe} erhält` : 'Du erhältst'} ${what}${source && ` (${source})`}.`,
    loses: (foe, what, source) => `${foe ? `${foe} verliert` : 'Du verlierst'} ${what}${source && ` (${source})`}.`,
    cures: (foe, effects, source) =>
      `${foe ? `${foe} kuriert sich` : 'Du kurierst dich'}${source && ` (${source})`}${effects && `. Vorbei: ${effects}`}.`,
    falls: (foe) => (foe ? `${foe} fällt.` : 'Du fällst.'),
    found: (item) => `Du findest: ${item}.`,
    revived: (relic) => `Die ${relic} verglüht, und du stehst wieder auf!`,
    ambush: (foe) => `${foe} ist da, bevor du dich rühren kannst!`,
    skipped: (foe) => `${foe} wankt und setzt aus.`,
    broken: 'Du brichst den Zug!',
    again: 'Du bist so schnell, dass du noch einmal darfst.',
    caught: 'Du rennst, kommst aber nicht weit.',
  },
});
