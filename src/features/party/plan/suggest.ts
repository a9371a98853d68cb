import { Random, type ModeCard } from '../../../engine';
import { funOf } from '../../../shell/modes/fun';
import { minutesOf } from './lengths';

/** What the game that was played last loses. The rest of its night lose nearly as much, and earlier ones little. */
const STALENESS = 4.5;
const GAMES_REMEMBERED = 12;
/** What a game loses each time it is picked. */
const REPEAT = 5.25;
/** What the first vocabulary game gains, and what the others lose with each one that is picked. */
const VOCABULARY = { gain: 6.5, loss: 2.5 };
const WHIM = 6;
/** Games that are less than this apart in fun may change places, once any have been played. */
const SHUFFLE = 3;
/** A night may be this share shorter or longer than wished. */
const LEEWAY = 0.08;

export interface Wishes {
  minutes: number;
  people: number;
  withVocabulary: boolean;
  /** The modes that have been played, the latest last. */
  played: readonly string[];
  /** The most games that there is room for. */
  most: number;
  /** From 1, each gives chance another say. */
  round: number;
}

const isVocabulary = ({ group }: ModeCard): boolean => group === 'words';

/** Fills the time with games that seat everyone. The funniest come first, and repeats last. */
export function suggestPlaylist(cards: ModeCard[], wishes: Wishes): string[] {
  const { people, played, round } = wishes;
  const fitting = cards
    .filter(({ seats }) => seats.min <= people && people <= seats.max)
    .filter((card) => funOf(card) > 0 && (wishes.withVocabulary || !isVocabulary(card)));
  const picked: { card: ModeCard; lap: number }[] = [];
  const timesPicked = (card: ModeCard): number => picked.filter((one) => one.card === card).length;

  function appeal(card: ModeCard): number {
    const since = played.toReversed().indexOf(card.id);
    const stale = since < 0 ? 0 : STALENESS * Math.max(0, 1 - (since / GAMES_REMEMBERED) ** 2);
    const words = picked.filter((one) => isVocabulary(one.card)).length;
    const wanted = isVocabulary(card) ? VOCABULARY.gain - VOCABULARY.loss * words : 0;
    const whim = round > 0 ? WHIM * Random.from(`${round} ${card.id}`).next() : 0;
    return funOf(card) - stale + wanted + whim - REPEAT * timesPicked(card);
  }

  const leeway = wishes.minutes * LEEWAY;
  let left = wishes.minutes;
  while (left > leeway && picked.length < wishes.most) {
    const [card] = fitting
      .filter(({ id }) => minutesOf(id, people) <= left + leeway)
      .sort((a, b) => appeal(b) - appeal(a));
    if (!card) break;
    picked.push({ card, lap: timesPicked(card) });
    left -= minutesOf(card.id, people);
  }
  // Few games fit a night, so it is their order that sets it apart from the last one.
  const billing = ({ id }: ModeCard): number =>
    funOf({ id }) + (played.length > 0 ? SHUFFLE * Random.from(`${played} ${id}`).next() : 0);
  picked.sort((a, b) => a.lap - b.lap || billing(b.card) - billing(a.card));
  return picked.map(({ card }) => card.id);
}
