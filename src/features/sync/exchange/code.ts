import { asCode, CODE_ALPHABET } from '../../../room/code';

/** Longer than a room's, so that neither is taken for the other. It is no secret. */
export const SYNC_CODE_LENGTH = 6;

export const drawSyncCode = (randomBytes: Uint8Array): string =>
  Array.from(randomBytes, (byte) => CODE_ALPHABET[byte % CODE_ALPHABET.length]).join('');

/** Reads a typed code, in any case and with any spaces, or a link. Null if it is neither. */
export function readSyncCode(input: string): string | null {
  const linked = /#\/sync\/([a-z0-9]+)/i.exec(input)?.[1];
  const code = asCode(linked ?? input);
  return code.length === SYNC_CODE_LENGTH && /^[A-Z0-9]+$/.test(code) ? code : null;
}
