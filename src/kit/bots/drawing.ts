// How a bot gets from a line to a picture.
import type { BotContext, Localised } from '../../engine';
import { cellAt, columnOf, resized, rowOf, type Point } from '../../pixels/paint';
import { emptyPicture, LARGE_SIDE, SIDE, type Picture, type Side } from '../../pixels/picture';
import { portray } from '../../pixels/sketch';
import { SPRITES, type Sprite } from '../../pixels/sprites';
import { wordsOf } from '../../text/fold';
import { findScene, type Scene, type SceneContent } from '../prompts/built-in';

/** The top left corners of the subject and of the other sprite, on the large canvas. */
// prettier-ignore
const CORNERS: Record<Scene['position'], [Point, Point]> = {
  beside: [[0, 4], [8, 4]],
  above: [[4, 0], [4, 8]],
  below: [[4, 8], [4, 0]],
};
const GROUND_FROM = 12 * LARGE_SIDE;
const GROUND_COLOURS = ['0', '2', '7', 'a', 'f'];
/** A name this long is also found inside a word: "Katzenklo", "sharks". */
const PART_OF_WORD_FROM = 4;

/** English names of sprites that are also among the commonest German words. */
const GERMAN_TOO = ['die', 'hat'];

const NAMES = SPRITES.flatMap((sprite) =>
  [sprite.name.en, sprite.name.de, ...sprite.synonyms.en, ...sprite.synonyms.de].map((name) => ({
    sprite,
    name: wordsOf(name).join(''),
  })),
);

/** The sprites that a text names, in its order. */
export function spritesNamedIn(text: string): Sprite[] {
  const named = wordsOf(text).flatMap((word, at, words) => {
    const forms = [word + (words[at + 1] ?? ''), word, word.replace(/(?<=...)[sen]$/, '')];
    const match =
      NAMES.find(({ name }) => forms.includes(name)) ??
      NAMES.find(({ name }) => name.length >= PART_OF_WORD_FROM && word.startsWith(name));
    const isGerman = GERMAN_TOO.includes(word) && !['a', 'the'].includes(words[at - 1] ?? '');
    return match && !isGerman ? [match.sprite] : [];
  });
  return [...new Set(named)];
}

const mirrored = (picture: Picture, side: Side): Picture =>
  Array.from(picture, (_, cell) => picture[cell ^ (side - 1)]).join('');

/** One or two things that the line names. For a line that names nothing it knows, any. */
export function drawLine(line: Localised, side: Side, ctx: BotContext<SceneContent>): Picture {
  const { content, level, random } = ctx;
  const scene = findScene(content, line.en);
  const named = scene
    ? scene.sprites.map((id) => SPRITES.find((sprite) => sprite.id === id)!)
    : spritesNamedIn(line.en);
  const [subject = random.pick(SPRITES), other] = named;
  const turned = (picture: Picture): Picture =>
    random.chance(0.5) ? mirrored(picture, side) : picture;
  if (side === SIDE || !other) return turned(portray(subject.picture, level, random, side));

  const position = scene?.position ?? 'beside';
  const cells = [...emptyPicture(side)];
  if (position === 'beside') cells.fill(random.pick(GROUND_COLOURS), GROUND_FROM);
  [subject, other].forEach(({ picture }, index) => {
    const [left, top] = CORNERS[position][index]!;
    // Two small things in one picture bear less wobble than one that fills it.
    [...portray(picture, level === 'easy' ? 'normal' : 'hard', random)].forEach((colour, cell) => {
      cells[cellAt(left + columnOf(cell), top + rowOf(cell), side)] = colour;
    });
  });
  return turned(cells.join(''));
}

export const redraw = (
  picture: Picture,
  side: Side,
  { level, random }: BotContext<unknown>,
): Picture => portray(mirrored(resized(picture, side), side), level, random, side);
