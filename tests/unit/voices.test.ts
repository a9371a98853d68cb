import { expect, test } from 'vitest';
import { chooseVoice, mayBeMissing } from '../../src/kit/speech/ui/voices';

const voice = (name, lang, voiceURI = name, localService = true) => ({
  name,
  lang,
  voiceURI,
  localService,
});

const SAFARI = [
  voice('Schlechte Nachrichten', 'en-US', 'com.apple.speech.synthesis.voice.BadNews'),
  voice('Oma', 'de-DE', 'com.apple.eloquence.de-DE.Grandma'),
  voice('Eddy', 'it-IT', 'com.apple.eloquence.it-IT.Eddy'),
  voice('Anna', 'de-DE', 'com.apple.voice.compact.de-DE.Anna'),
  voice('Amélie', 'fr-CA', 'com.apple.voice.compact.fr-CA.Amelie'),
  voice('Thomas', 'fr-FR', 'com.apple.voice.compact.fr-FR.Thomas'),
  voice('Daniel', 'en-GB', 'com.apple.voice.compact.en-GB.Daniel'),
  voice('Samantha', 'en-US', 'com.apple.voice.compact.en-US.Samantha'),
];
const CHROME_ON_MAC = [
  voice('Google español', 'es-ES', undefined, false),
  voice('Flo (Spanish (Spain))', 'es-ES'),
  voice('Mónica', 'es-ES'),
];
const ANDROID = [voice('Spanisch USA', 'es_US'), voice('Spanisch Spanien', 'es_ES')];
const FIREFOX_ON_ANDROID = [
  voice('none', ''),
  voice('Estonian', 'est-EST'),
  voice('Spanish', 'spa-ES-f00'),
];

test.each([
  ['Samantha', 'en', 'de-DE', SAFARI],
  ['Daniel', 'en', 'en-GB', SAFARI],
  ['Anna', 'de', 'en-GB', SAFARI],
  ['Thomas', 'fr', 'en-GB', SAFARI],
  [undefined, 'it', 'en-GB', SAFARI],
  [undefined, 'es', 'C', SAFARI],
  ['Mónica', 'es', 'en-GB', CHROME_ON_MAC],
  ['Spanisch Spanien', 'es', 'de-DE', ANDROID],
  ['Spanish', 'es', 'de-DE', FIREFOX_ON_ANDROID],
])('%s speaks %s to a player with %s', (name, language, own, voices) =>
  expect(chooseVoice(voices, language, [own])?.name).toBe(name),
);

test('only a foreign voice on Android may be missing', () => {
  expect(mayBeMissing(ANDROID[1], ['de-DE'])).toBe(true);
  expect(mayBeMissing(ANDROID[1], ['es-MX'])).toBe(false);
  expect(mayBeMissing(CHROME_ON_MAC[2], ['de-DE'])).toBe(false);
});
