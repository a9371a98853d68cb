// Which other words a prompt could also mean. Their answers are never wrong choices.
import { remembered } from '../../engine';
import { lettersOf } from '../../text/fold';
import { sensesOf } from '../answers/senses';
import { pictureKey } from '../media';
import { type Entry, type Family } from './entry';

/** Finds a family's entries by any of the keys that `keysOf` gives them. */
export function indexBy(
  keysOf: (entry: Entry) => string[],
): (family: Family, keys: string[]) => Entry[] {
  const indexOf = remembered(({ members }: Family) => {
    const index = new Map<string, Entry[]>();
    for (const entry of members) {
      for (const key of keysOf(entry)) if (!index.get(key)?.push(entry)) index.set(key, [entry]);
    }
    return index;
  });
  return (family, keys) => keys.flatMap((key) => indexOf(family).get(key) ?? []);
}

/** What a prompt has besides its text. A recording that only reads the text out adds nothing. */
const mediaKey = remembered(({ word, kind, prompt }: Entry): string => {
  const { picture, sound = '' } = word.promptMedia ?? {};
  return picture ? pictureKey(picture) : !prompt || kind === 'quiz' ? sound : '';
});

const sensesAsked = remembered(({ prompt, word }: Entry) =>
  sensesOf(prompt, word.from).map((sense) => lettersOf(sense.word)),
);

const bySense = indexBy((entry) =>
  sensesAsked(entry).flatMap((sense) => [sense, `${sense}\t${mediaKey(entry)}`]),
);

/** The entries whose prompt shares a sense with this one's, itself included, unless their pictures differ. */
export function sharingPrompt(entry: Entry): Entry[] {
  const media = mediaKey(entry);
  const keys = sensesAsked(entry).flatMap((sense) =>
    media ? [`${sense}\t${media}`, `${sense}\t`] : sense,
  );
  return bySense(entry.family, keys);
}

/** Every entry that is asked in the very same words, brackets, hint and picture included. */
export const askedAlike = (entry: Entry): Entry[] =>
  sharingPrompt(entry).filter(
    (other) =>
      other.prompt === entry.prompt &&
      other.hint === entry.hint &&
      other.word.part === entry.word.part &&
      mediaKey(other) === mediaKey(entry),
  );
