import { renderUnicodeCompact } from 'uqr';

/** For printing in a terminal. */
export function qrCode(url: string): string {
  const code = renderUnicodeCompact(url, { border: 2 });
  // Its blocks are the light modules, so a light terminal would show it inverted.
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code;
}
