// Each picture gets a hand of titles that go together, and only then is the true one drawn from it
// by lot. So nothing about the titles themselves can tell which it is.
import type { Phrase, Seat, SeatId } from '../../engine';
import { spriteById } from '../../pixels/sprites';
import { lookAt } from '../../kit/bots/looking';
import { ownPrompts } from '../../kit/prompts';
import { idsOf, sceneWithId, type ScenePrompt } from '../../kit/prompts/built-in';
import { picturesAtOnce, roundsFor } from './length';
import type { Settings } from './settings';
import type { Ctx, Prompt } from './state';
import { FEWEST_TITLES, scenesBesides } from './titles';
import { areTwins, meaningOf, type Meaning } from './twins';
import { levelled } from './wording';

type Card = Omit<Prompt, 'artist'>;

/** The truth, a decoy, and a lie for each bot that may be asked for one. */
function handSize(seats: Seat[]): number {
  const liars = Math.min(seats.length - 1, Math.ceil(seats.length / picturesAtOnce(seats.length)));
  return Math.max(FEWEST_TITLES, 2 + Math.min(liars, seats.filter(({ bot }) => bot).length));
}

/** The first `size` titles that are no twins of one another. */
function withoutTwins(titles: Phrase[], size: number, language: string, ctx: Ctx): Phrase[] {
  const taken = new Map<Phrase, Meaning>();
  for (const title of titles) {
    if (taken.size === size) break;
    const meaning = meaningOf(title, ctx.content.phrasebook, language);
    if (![...taken.values()].some((other) => areTwins(meaning, other))) taken.set(title, meaning);
  }
  return [...taken.keys()];
}

/** First those with the first scene's subject in them, and then those whose subject looks like it. */
function byKinship(scenes: ScenePrompt[]): Phrase[] {
  const subject = scenes[0]!.sprites[0]!;
  const impression = lookAt(spriteById(subject)!.picture);
  const kinship = ({ sprites }: ScenePrompt): number =>
    2 * Number(sprites.includes(subject)) + impression(sprites.slice(0, 1));
  return scenes.toSorted((a, b) => kinship(b) - kinship(a)).map(({ text }) => text);
}

/** Only the truth counts as played at once, and a spare when it is shown. */
function sceneCards(
  count: number,
  size: number,
  own: Phrase[],
  language: string,
  ctx: Ctx,
): Card[] {
  const stock = scenesBesides(own, language, ctx.content);
  let due = ctx.due(idsOf(stock), count * size).map(sceneWithId);
  return Array.from({ length: count }, () => {
    const hand = withoutTwins(byKinship(due), size, language, ctx);
    due = due.filter(({ text }) => !hand.includes(text));
    const [text, ...spares] = ctx.random.shuffled(hand) as { id: string }[];
    ctx.deal([text!.id], 1);
    return { text: text!, author: null, spares };
  });
}

/** Own prompts sound unlike our scenes, so those that nobody draws are shared out as spares. */
function ownCards(own: Card[], count: number, size: number, language: string, ctx: Ctx): Card[] {
  const rest = own.slice(count).map(({ text }) => text);
  return own.slice(0, count).map((card, at) => {
    const share = rest.filter((_, index) => index % count === at);
    return { ...card, spares: withoutTwins([card.text, ...share], size, language, ctx).slice(1) };
  });
}

/** Each goes to somebody other than its author, where that can be done. */
function handedOut(cards: Card[], artists: SeatId[], { random }: Ctx): Prompt[] {
  const order = random.shuffled(artists);
  cards.forEach(({ author }, at) => {
    if (author !== order[at]) return;
    const other = cards.findIndex((card) => card.author !== author);
    if (other >= 0) [order[at], order[other]] = [order[other]!, order[at]!];
  });
  return cards.map((card, at) => ({ ...card, artist: order[at]! }));
}

/** For each round, a prompt for each player. Own prompts are used first. */
export function deal(settings: Settings, seats: Seat[], ctx: Ctx): Prompt[][] {
  const language = settings.writingLanguage;
  const rounds = roundsFor(settings, seats.length);
  const [count, size] = [rounds * seats.length, handSize(seats)];
  const own = ownPrompts(settings, ctx)
    .filter(({ text }) => levelled(text, ctx.content.phrasebook, language) !== '')
    .map(({ text, author }) => ({ text: { text }, author, spares: [] }));
  const deck = ownCards(own, count, size, language, ctx);
  const texts = deck.map(({ text }) => text);
  deck.push(...sceneCards(count - deck.length, size, texts, language, ctx));
  const artists = seats.map(({ id }) => id);
  return Array.from({ length: rounds }, () =>
    handedOut(deck.splice(0, seats.length), artists, ctx),
  );
}
