/** How much a room laughs, by our own judgement. A party night never suggests a game with 0. */
const FUN: Record<string, number | undefined> = {
  punchline: 10,
  'pixel-telephone': 9.5,
  'pixel-bluff': 9,
  'pixel-impostor': 8.5,
  'pixel-battle': 8,
  'pixel-guesser': 7,
  'zombie-pixel': 6,
  'copycat-royale': 5,
  'copy-cat': 4,
  wheels: 4,
  'copy-cat-cup': 2,
  'wheels-cup': 1,
  'word-lesson': 0,
};
const USUAL_FUN = 3;

export const funOf = ({ id }: { id: string }): number => FUN[id] ?? USUAL_FUN;
