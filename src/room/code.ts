/** No vowels, so no words; and none of 0/O, 1/I/L, 2/Z, 5/S, 6/G or 8/B. */
export const CODE_ALPHABET = 'CDFHJKMNPQRTVWX3479';
export const CODE_LENGTH = 4;

export function drawCode(randomBytes: Uint8Array): string {
  return Array.from(
    randomBytes.subarray(0, CODE_LENGTH),
    (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length],
  ).join('');
}

/** Each before the sign that it stands for: Ç, Cyrillic look-alikes, and what shares a key on an Arabic keyboard. */
const STAND_INS = 'ÇCСCНHКKМMРPТTХXؤCيDبFاHتJنKةMىNحPضQقRفTرVصWءX';

/** What someone meant who typed this on any of our keyboards. */
export const asCode = (typed: string): string =>
  typed
    .replace(/[\s\p{Cf}-]/gu, '')
    .toUpperCase()
    .replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .replace(/\W/g, (sign) => STAND_INS.split(sign)[1]?.[0] ?? sign);

/** Reads a typed code, in any case and with any spaces, or a pasted link. Null if it is neither. */
export function readCode(input: string): string | null {
  const linked = /#\/(?:join|tv)\/([a-z0-9]+)/i.exec(input)?.[1];
  const code = asCode(linked ?? input);
  return /^[A-Z0-9]{4}$/.test(code) ? code : null;
}
