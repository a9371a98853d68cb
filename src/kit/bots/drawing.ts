// How a bot gets from a line to a picture.
import { remembered, type BotContext, type Phrase } from '../../engine';
import { cellAt, columnOf, resized, rowOf, type Point } from '../../pixels/paint';
import { namesOf, wordingIn, type Phrasebook, type Phrases } from '../../pixels/phrasebook';
import { emptyPicture, LARGE_SIDE, SIDE, type Picture, type Side } from '../../pixels/picture';
import { portray } from '../../pixels/sketch';
import { SPRITES, type Sprite, spriteById } from '../../pixels/sprites';
import { withoutArabicArticles, wordsOf } from '../../text/fold';
import { findScene, type ScenePrompt, type SceneContent } from '../prompts/built-in';

/** The top left corners of the subject and of the other sprite, on the large canvas. */
// prettier-ignore
const CORNERS: Record<ScenePrompt['position'], [Point, Point]> = {
  beside: [[0, 4], [8, 4]],
  above: [[4, 0], [4, 8]],
  below: [[4, 8], [4, 0]],
};
const GROUND_FROM = 12 * LARGE_SIDE;
const GROUND_COLOURS = ['0', '2', '7', 'a', 'f'];
/** A name this long is also found inside a word: "Katzenklo", "sharks". */
const PART_OF_WORD_FROM = 4;

const bareWords = (text: string): string[] => wordsOf(text).map(withoutArabicArticles);

/** Folding every name anew for each line would take most of a bot's time. */
const namesIn = remembered((phrases: Phrases) =>
  SPRITES.flatMap((sprite) =>
    namesOf(phrases, sprite.id).map((name) => ({ sprite, name: bareWords(name).join('') })),
  ),
);

/** The sprites that a text in that language names, in its order. */
export function spritesNamedIn(text: string, book: Phrasebook, language: string): Sprite[] {
  const names = namesIn(book[language] ?? book.en);
  const named = bareWords(text).flatMap((word, at, words) => {
    const forms = [word + (words[at + 1] ?? ''), word, word.replace(/(?<=...)[sen]$/, '')];
    const match =
      names.find(({ name }) => forms.includes(name)) ??
      names.find(({ name }) => name.length >= PART_OF_WORD_FROM && word.startsWith(name));
    return match ? [match.sprite] : [];
  });
  return [...new Set(named)];
}

const mirrored = (picture: Picture, side: Side): Picture =>
  Array.from(picture, (_, cell) => picture[cell ^ (side - 1)]).join('');

/** One or two things that the line names. For a line that names nothing it knows, any. */
export function drawLine(
  line: Phrase,
  language: string,
  side: Side,
  ctx: BotContext<SceneContent>,
): Picture {
  const { content, level, random } = ctx;
  const book = content.phrasebook;
  const scene = findScene(content, line, language);
  const named = scene
    ? scene.sprites.map((id) => spriteById(id)!)
    : spritesNamedIn(wordingIn(book, line, language), book, language);
  const [subject = random.pick(SPRITES), other] = named;
  const turned = (picture: Picture): Picture =>
    random.chance(0.5) ? mirrored(picture, side) : picture;
  if (side === SIDE || !other) return turned(portray(subject.picture, level, random, side));

  const position = scene?.position ?? 'beside';
  const cells = [...emptyPicture(side)];
  if (position === 'beside') cells.fill(random.pick(GROUND_COLOURS), GROUND_FROM);
  [subject, other].forEach(({ picture }, index) => {
    const [left, top] = CORNERS[position][index]!;
    // Two small things are drawn more carefully, or nobody could recognise them.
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
