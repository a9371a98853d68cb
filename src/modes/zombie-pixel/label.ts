const LABEL_LENGTH = 10;

/** A name that fits over a figure. Its `ending` tells namesakes apart, so it is never cut. */
export function shortLabel(name: string, ending: string): string {
  const letters = [...name.slice(0, name.length - ending.length)];
  const shown =
    letters.length > LABEL_LENGTH ? [...letters.slice(0, LABEL_LENGTH - 1), '…'] : letters;
  return shown.join('') + ending;
}
