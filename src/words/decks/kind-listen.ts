// The prompt is heard and not seen. Whatever sounds the same is as good an answer.
import { remembered } from '../../engine';
import { soundOf } from '../../text/sound';
import { baseLanguage } from '../answers/articles';
import { sensesOf } from '../answers/senses';
import { type Entry, type KindRules } from './entry';
import { indexBy } from './meanings';

/** With their articles, and without the notes that a voice would spell out. */
const spokenSenses = ({ prompt, word }: Entry): string[] =>
  prompt ? sensesOf(prompt, word.from).map(({ text }) => text) : [];

const soundsOf = remembered((entry: Entry): string[] => {
  const { from, to, answer, promptMedia } = entry.word;
  // A recording without text may be a dictation of its answer.
  const [texts, language] = entry.prompt ? [spokenSenses(entry), from] : [[answer], to ?? from];
  const sounds = texts.map((text) => soundOf(text, language && baseLanguage(language)));
  return promptMedia?.sound ? [...sounds, promptMedia.sound] : sounds;
});
const bySound = indexBy(soundsOf);

export const listen: KindRules = {
  // One's own language is read: it needs no practice, and a big screen speaks the room's.
  suits: ({ word, family }) =>
    family.ownSide !== 'from' && Boolean(word.promptMedia?.sound ?? word.from),
  alsoMeant: (entry) => bySound(entry.family, soundsOf(entry)),
  cue(entry) {
    const { prompt, hint, word } = entry;
    const sound = word.promptMedia?.sound;
    const spoken = spokenSenses(entry).join(', ');
    return { kind: 'listen', prompt, hint, spoken, ...(sound && { sound }) };
  },
};
