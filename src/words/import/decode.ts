import { analyse } from 'chardet';
import { ENCODINGS, type Encoding } from './types';

/** chardet's names for text that Windows wrote, where it happens to use none of Windows's extras. */
const WINDOWS_FORMS: Record<string, Encoding> = {
  'iso-8859-1': 'windows-1252',
  'iso-8859-7': 'windows-1253',
  'iso-8859-8': 'windows-1255',
  'iso-8859-9': 'windows-1254',
};
/** chardet gives UTF-8 this much from its first accent on, yet may rank a short list's letter counts higher. */
const VALID_UTF8_CONFIDENCE = 80;

/** chardet's best match among the encodings that the preview offers. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  // chardet calls plain ASCII ISO-8859-1, but it has no accents to ask about.
  if (bytes.every((byte) => byte < 128)) return 'utf-8';
  const matches = analyse(bytes);
  if (
    matches.some(({ name, confidence }) => name === 'UTF-8' && confidence >= VALID_UTF8_CONFIDENCE)
  )
    return 'utf-8';
  const names = matches.map(({ name }) => WINDOWS_FORMS[name.toLowerCase()] ?? name.toLowerCase());
  return (
    names.find((name): name is Encoding => ENCODINGS.includes(name as Encoding)) ?? 'windows-1252'
  );
}
