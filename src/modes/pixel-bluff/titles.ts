// Puts the truth among the lies so that neither its language, its length nor its place marks it.
import type { Context, Language, Localised, Random, SeatId } from '../../engine';
import { likeliest, lookAt, scenesSeen } from '../../kit/bots/looking';
import { asWritten } from '../../kit/writing';
import { onShow, type Content, type InPhase, type Prompt, type Title } from './state';
import { isTruth, keyOf, languageOf, levelled } from './wording';

/** Null leaves the choice to each device, which only works while no person has written a title. */
type ShownIn = Language | null;

const FEWEST_TITLES = 4;
/** A decoy is chosen among this many scenes that are nearest to the truth in length. */
const SIMILAR_IN_LENGTH = 30;

/** The language of a prompt that has only one, where its words tell. */
export const languageOfPrompt = ({ isOwn, text }: Prompt): ShownIn =>
  isOwn ? languageOf(text.en) : null;

const worded = (text: Localised, language: ShownIn): Localised =>
  language ? asWritten(levelled(text[language])) : { en: levelled(text.en), de: levelled(text.de) };

const titleOf = (text: Localised, liars: SeatId[] = [], isTrue = false): Title => ({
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
  const fixed = languageOfPrompt(prompt);
  const written = state.lies.flatMap(({ language }) => language ?? []);
  const botsLanguage = (): ShownIn => (written.length > 0 ? random.pick(written) : fixed);

  const titles: Title[] = [];
  const languages: ShownIn[] = [];
  const find = (text: Localised): Title | undefined =>
    titles.find((title) => keyOf(title.text.en) === keyOf(text.en));
  for (const lie of state.lies) {
    const language = lie.language ?? botsLanguage();
    const text = worded(lie.text, language);
    const equal = find(text);
    if (equal) equal.liars.push(lie.seat);
    else {
      titles.push(titleOf(text, [lie.seat]));
      languages.push(language);
    }
  }

  const [truthLanguage = null, ...decoyLanguages] = houseLanguages(languages, fixed, random);
  const truth = worded(prompt.text, truthLanguage);
  titles.push(titleOf(truth, [], true));
  const dealt = new Set(state.prompts.flat().map(({ text }) => text.en));
  const impression = lookAt(picture);
  const spare = [...content.scenes, ...scenesSeen(impression, content)].filter(
    ({ text }) => !dealt.has(text.en),
  );
  for (const language of decoyLanguages) {
    const gapTo = ({ en, de }: Localised): number =>
      Math.abs(en.length - truth.en.length) + Math.abs(de.length - truth.de.length);
    const similar = spare
      .map((scene) => ({ ...scene, text: worded(scene.text, language) }))
      .sort((a, b) => gapTo(a.text) - gapTo(b.text))
      .slice(0, SIMILAR_IN_LENGTH)
      .filter(({ text }) => !find(text) && !isTruth(text.en, prompt.text));
    titles.push(titleOf(likeliest(similar, impression, 'normal', random).text));
  }
  return random.shuffled(titles);
}
