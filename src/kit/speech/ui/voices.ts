type Voice = Pick<SpeechSynthesisVoice, 'lang' | 'name' | 'voiceURI' | 'localService'>;

/**
 * Apple's joke and robot voices, which come first in its list. Safari names their packs in the
 * address; other browsers on a Mac give only the name.
 */
const NOVELTY_PACK = /com\.apple\.(eloquence|speech\.synthesis\.voice\.[A-Z](?!lex))/;
const NOVELTY_NAME =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)( \(|$)/;

/** Android writes `es_ES`, and Firefox there `spa-ESP-f00`. Null for a tag that is none. */
export function localeOf(tag: string): Intl.Locale | null {
  const [language, region = ''] = tag.split(/[-_]/);
  try {
    return new Intl.Locale(language!, /^[a-z]{2}$/i.test(region) ? { region } : {});
  } catch {
    return null;
  }
}

/**
 * The voice to learn a language from, or none. A region that `tag` names comes first, else the
 * player's own, and then the language's home: those are the ones that Android, which lists them
 * all, is likeliest to have.
 */
export function chooseVoice<V extends Voice>(
  voices: readonly V[],
  tag: string,
  playerLanguages: readonly string[],
): V | undefined {
  const { language } = new Intl.Locale(tag);
  const own = [tag, ...playerLanguages]
    .map(localeOf)
    .find((one) => one?.language === language && one.region);
  const home = new Intl.Locale(language).maximize();
  const merit = ({ lang, name, localService }: V): number => {
    const { region } = localeOf(lang)!;
    const regionMerit = own && region === own.region ? 2 : Number(region === home.region);
    return (/espeak/i.test(name) ? 0 : 8) + (localService ? 4 : 0) + regionMerit;
  };
  return voices
    .filter(({ lang }) => localeOf(lang)?.language === language)
    .filter(({ name, voiceURI }) => !NOVELTY_PACK.test(voiceURI) && !NOVELTY_NAME.test(name))
    .sort((a, b) => merit(b) - merit(a))[0];
}

/** Android reads a language that it lists but has not installed in English, and a page cannot tell. */
export const mayBeMissing = (voice: Voice, playerLanguages: readonly string[]): boolean =>
  voice.lang.includes('_') &&
  !['en', localeOf(playerLanguages[0] ?? '')?.language].includes(localeOf(voice.lang)?.language);
