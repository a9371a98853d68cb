// Puts the truth among the lies so that neither its language, its length nor its place marks it.
import type { Context, Phrase, Random, SeatId } from '../../engine';
import { wordingIn, wordingsIn, type Phrasebook } from '../../pixels/phrasebook';
import { likeliest, lookAt, scenesSeen } from '../../kit/bots/looking';
import { onShow, type Content, type InPhase, type Prompt, type Title } from './state';
import { isTruth, keyOf, languageOf, levelled } from './wording';

/** Null leaves the choice to each device, which only works while no person has written a title. */
type ShownIn = string | null;

const FEWEST_TITLES = 4;
/** A decoy is chosen among this many scenes that are nearest to the truth in length. */
const SIMILAR_IN_LENGTH = 30;

/** The language of a prompt that has only one, where its words tell. */
export const languageOfPrompt = ({ isOwn, text }: Prompt, book: Phrasebook): ShownIn =>
  isOwn ? languageOf(wordingIn(book, text, 'en'), book) : null;

/** A built-in scene that may be shown in any language stays an id. */
function titleText(phrase: Phrase, language: ShownIn, book: Phrasebook): Phrase {
  const levelledIn = (code: string): string => levelled(wordingIn(book, phrase, code), book);
  if (language) return { text: levelledIn(language) };
  if ('id' in phrase) return phrase;
  const translated = Object.keys(phrase.translations ?? {}).map((code) => [code, levelledIn(code)]);
  const translations = phrase.translations && Object.fromEntries(translated);
  return { text: levelledIn('en'), ...(translations && { translations }) };
}

const titleOf = (text: Phrase, liars: SeatId[] = [], isTrue = false): Title => ({
  text,
  isTrue,
  liars,
  pickers: [],
  hidden: false,
});

/**
 * The languages of the game's own titles, the truth's first. Each language in use gets one, so no
 * title is alone in its language. The truth takes the language of any title, picked by lot, which
 * makes every title as likely to be true as any other.
 */
function houseLanguages(lies: ShownIn[], fixed: ShownIn, random: Random): ShownIn[] {
  const inUse = [...new Set(lies)];
  const house = fixed && !inUse.includes(fixed) ? [...inUse, fixed, fixed] : inUse;
  while (house.length < Math.max(2, FEWEST_TITLES - lies.length)) {
    house.push(lies.length > 0 ? random.pick(lies) : fixed);
  }
  const truth = fixed ?? random.pick([...lies, ...house]);
  return [truth, ...house.toSpliced(house.indexOf(truth), 1)];
}

export function titlesFor(state: InPhase<'lying'>, { content, random }: Context<Content>): Title[] {
  const { prompt, picture } = onShow(state);
  const book = content.phrasebook;
  const english = (phrase: Phrase): string => wordingIn(book, phrase, 'en');
  const fixed = languageOfPrompt(prompt, book);
  const written = state.lies.flatMap(({ language }) => language ?? []);
  const botsLanguage = (): ShownIn => (written.length > 0 ? random.pick(written) : fixed);

  const titles: Title[] = [];
  const languages: ShownIn[] = [];
  const find = (text: Phrase): Title | undefined =>
    titles.find((title) => keyOf(english(title.text), book) === keyOf(english(text), book));
  for (const lie of state.lies) {
    const language = lie.language ?? botsLanguage();
    const text = titleText(lie.text, language, book);
    const equal = find(text);
    if (equal) equal.liars.push(lie.seat);
    else {
      titles.push(titleOf(text, [lie.seat]));
      languages.push(language);
    }
  }

  const [truthLanguage = null, ...decoyLanguages] = houseLanguages(languages, fixed, random);
  const truth = titleText(prompt.text, truthLanguage, book);
  titles.push(titleOf(truth, [], true));
  const dealt = new Set(state.prompts.flat().map(({ text }) => english(text)));
  const impression = lookAt(picture);
  const spare = [...content.scenes, ...scenesSeen(impression, content)].filter(
    ({ text }) => !dealt.has(english(text)),
  );
  const lengthsOf = (text: Phrase): number[] =>
    wordingsIn(book, text).map(
      (wording) => ('id' in text ? levelled(wording, book) : wording).length,
    );
  const trueLengths = lengthsOf(truth);
  const gapTo = (text: Phrase): number =>
    lengthsOf(text).reduce((sum, length, at) => sum + Math.abs(length - trueLengths[at]!), 0);
  for (const language of decoyLanguages) {
    const similar = spare
      .map((scene) => ({ ...scene, text: titleText(scene.text, language, book) }))
      .map((scene) => ({ ...scene, gap: gapTo(scene.text) }))
      .sort((a, b) => a.gap - b.gap)
      .slice(0, SIMILAR_IN_LENGTH)
      .filter(({ text }) => !find(text) && !isTruth(english(text), prompt.text, book));
    titles.push(titleOf(likeliest(similar, impression, 'normal', random).text));
  }
  return random.shuffled(titles);
}
