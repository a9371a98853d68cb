import { cut } from '../../text/characters';
import { tidy } from '../../text/tidy';

export const MAX_NAME_LENGTH = 32;

/** Letters and symbols that are drawn as nothing: Hangul fillers, the empty Braille cell and the like. */
const BLANK = /[\p{Default_Ignorable_Code_Point}\u2800\u{1d159}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;

/** One line fit to show, or null if nothing of it is left. */
export function cleanLine(raw: string): string | null {
  const line = tidy(raw);
  return VISIBLE.test(line.replace(BLANK, '')) ? line : null;
}

export const cleanName = (raw: string): string | null =>
  cleanLine(cut(cleanLine(raw) ?? '', MAX_NAME_LENGTH));

const BOT_NAMES =
  'Bit Blip Bolt Chip Cog Dot Echo Fizz Gizmo Glitch Nano Nibble Ping Quark Rivet Servo Spark Turbo Volt Widget'.split(
    ' ',
  );

/** The first bot's name that nobody has. */
export function botName(taken: ReadonlySet<string>): string {
  for (let index = 0; ; index++) {
    const lap = Math.floor(index / BOT_NAMES.length);
    const name = BOT_NAMES[index % BOT_NAMES.length] + (lap ? ` ${lap + 1}` : '');
    if (!taken.has(name)) return name;
  }
}
