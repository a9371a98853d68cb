/** No vowels, so no words; and none of 0/O, 1/I/L, 2/Z, 5/S, 6/G or 8/B. */
export const CODE_ALPHABET = 'CDFHJKMNPQRTVWX3479';
export const CODE_LENGTH = 4;

export function drawCode(randomBytes: Uint8Array): string {
  return Array.from(
    randomBytes.subarray(0, CODE_LENGTH),
    (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length],
  ).join('');
}

/** Reads a typed code, in any case and with any spaces, or a pasted link. Null if it is neither. */
export function readCode(input: string): string | null {
  const linked = /#\/(?:join|tv)\/([a-z0-9]+)/i.exec(input)?.[1];
  const code = (linked ?? input).replace(/[\s-]/g, '').toUpperCase();
  return /^[A-Z0-9]{4}$/.test(code) ? code : null;
}
