// How a bot gets from a picture to a line. It has the cells to go by, and nothing else.
import type { BotContext, BotLevel, Phrase, Random } from '../../engine';
import { resized } from '../../pixels/paint';
import { CELLS, LARGE_SIDE, SIDE, sideOf, type Picture } from '../../pixels/picture';
import { spriteById } from '../../pixels/sprites';
import type { ScenePrompt, SceneContent } from '../prompts/built-in';

/** How far chance moves a bot's opinion, on the scale of `Impression`. */
export const WHIM: Record<BotLevel, number> = { easy: 0.9, normal: 0.6, hard: 0.35 };
/** What a cell counts that is painted in both pictures, but in different colours. */
const OTHER_COLOUR = 0.3;
const PART_STARTS = [0, 4, 8];

/** How much a picture looks like these sprites, the first above all: from 0 to 1.5. */
export type Impression = (sprites: readonly string[]) => number;

/** The whole picture at the sprites' size, and nine parts of a large one. */
function partsOf(picture: Picture): Picture[] {
  if (sideOf(picture) === SIDE) return [picture];
  const part = (left: number, top: number): Picture =>
    Array.from({ length: SIDE }, (_, row) => {
      const start = (top + row) * LARGE_SIDE + left;
      return picture.slice(start, start + SIDE);
    }).join('');
  const parts = PART_STARTS.flatMap((top) => PART_STARTS.map((left) => part(left, top)));
  return [resized(picture, SIDE), ...parts];
}

/** `flip` is 0, or 7 to compare with the mirror image. */
function overlap(part: Picture, sprite: Picture, flip: number): number {
  let [shared, painted] = [0, 0];
  for (let cell = 0; cell < CELLS; cell++) {
    const seen = part[cell ^ flip];
    const known = sprite[cell];
    if (seen === '0' && known === '0') continue;
    painted++;
    if (seen === known) shared++;
    else if (seen !== '0' && known !== '0') shared += OTHER_COLOUR;
  }
  return shared / painted;
}

export function lookAt(picture: Picture): Impression {
  const parts = partsOf(picture);
  const seen = new Map<string | undefined, number>();
  const likeness = (id: string | undefined): number => {
    if (!seen.has(id)) {
      const sprite = spriteById(id)?.picture;
      const both = (part: Picture): number[] =>
        sprite ? [overlap(part, sprite, 0), overlap(part, sprite, SIDE - 1)] : [0];
      seen.set(id, Math.max(...parts.flatMap(both)));
    }
    return seen.get(id)!;
  };
  return ([subject, other = subject]) => likeness(subject) + likeness(other) / 2;
}

export function bestBy<Item>(
  items: readonly Item[],
  score: (item: Item) => number,
): Item | undefined {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

export const likeliest = (
  scenes: readonly ScenePrompt[],
  impression: Impression,
  level: BotLevel,
  random: Random,
): ScenePrompt =>
  bestBy(scenes, ({ sprites }) => impression(sprites) + (random.next() * WHIM[level]) / 3)!;

/** A scene that the picture could show. With no picture to look at, any. */
export function describe(
  picture: Picture | null,
  { content, level, random }: BotContext<SceneContent>,
): Phrase {
  if (picture === null) return random.pick(content.scenes).text;
  const impression = lookAt(picture);
  // A bot considers only some scenes, or it would always find the one that another bot drew.
  const inMind = content.scenes.filter(() => random.chance(1 / 3));
  return likeliest(inMind, impression, level, random).text;
}
