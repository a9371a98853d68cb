// Words in a game, such as a prompt or a picture's title, as they travel and are stored.
import * as v from 'valibot';

/** It takes any code, as another device may have a language that this one lacks. */
export const LanguageSchema = v.pipe(v.string(), v.regex(/^[a-z]{2,3}(-[A-Z]{2})?$/));

/** What somebody wrote, as they wrote it. */
export const WrittenSchema = v.object({
  text: v.string(),
  /** By language, for the readers who should not get `text`. */
  translations: v.optional(v.record(v.string(), v.string())),
});
export type Written = v.InferOutput<typeof WrittenSchema>;

/** Built-in words are an id, such as `sprite:cat`, which each device words in its own language. */
export const PhraseSchema = v.union([v.object({ id: v.string() }), WrittenSchema]);
export type Phrase = v.InferOutput<typeof PhraseSchema>;

const PairSchema = v.strictObject({ en: v.string(), de: v.string() });

/**
 * Earlier releases stored an English and a German wording side by side. This turns every such pair
 * in a JSON value into a written phrase. It looks nothing up, so it loses no words, needs no
 * download, and gives the same on every device and in every later release.
 */
export function upgradePhrases(old: unknown): unknown {
  if (typeof old !== 'object' || old === null) return old;
  if (Array.isArray(old)) return old.map(upgradePhrases);
  if (v.is(PairSchema, old))
    return old.en === old.de ? { text: old.en } : { text: old.en, translations: { de: old.de } };
  return Object.fromEntries(
    Object.entries(old).map(([key, value]) => [key, upgradePhrases(value)]),
  );
}
