// A picture stands for the word, so that no shared language is needed.
import { pictureKey } from '../media';
import { spelledAlike } from '../word';
import { conceptsIn, type Entry, type KindRules } from './entry';
import { indexBy } from './meanings';
import { conceptById } from './vocabulary';

const keysOf = ({ picture }: Entry): string[] => (picture ? [pictureKey(picture)] : []);
const byPicture = indexBy(keysOf);

export const picture: KindRules = {
  suits: (entry) => entry.picture !== undefined,
  alsoMeant: (entry) => byPicture(entry.family, keysOf(entry)),
  alsoFitting: ({ family, word }) =>
    conceptsIn(family, conceptById(word.concept)?.alsoPictured ?? []),
  // What no picture can show would be ruled out at a glance, or be as true of this one.
  mayOffer: (other) => !other.word.concept || other.picture !== undefined,
  cue({ prompt, hint, word, picture }) {
    const text = spelledAlike(word.prompt, word.answer)
      ? { prompt: '', hint: '' }
      : { prompt, hint };
    // A recording that reads out the hidden text would be a second question.
    const sound = prompt ? undefined : word.promptMedia?.sound;
    return { kind: 'picture', ...text, picture, ...(sound && { sound }) };
  },
};
