// Odd things to draw: Pixel Bluff's prompts, Pixel Telephone's suggestions, and all that bots write.
import type { Localised } from '../../engine';
import { SPRITES, type Sprite } from '../../pixels/sprites';

export interface Scene {
  text: Localised;
  /** The ids of the sprites that a bot draws for it: one or two, the subject first. */
  sprites: string[];
  /** Where the subject is, seen from the other sprite. */
  position: 'beside' | 'above' | 'below';
}

export interface SceneContent {
  scenes: readonly Scene[];
  twists: readonly Localised[];
  pairTwists: readonly Localised[];
}

function sceneOf(line: string): Scene {
  const [sprites = '', en = '', de = ''] = line.split(' | ');
  const position = sprites.includes('/') ? 'above' : sprites.includes('^') ? 'below' : 'beside';
  return { text: { en, de }, sprites: sprites.split(/[+/^]/), position };
}

function twistOf(line: string): Localised {
  const [en = '', de = ''] = line.split(' | ');
  return { en, de };
}

export async function loadScenes(): Promise<SceneContent> {
  const { SCENE_LIST, TWIST_LIST, PAIR_TWIST_LIST } = await import('./list');
  const linesOf = (list: string): string[] => list.trim().split('\n');
  return {
    scenes: linesOf(SCENE_LIST).map(sceneOf),
    twists: linesOf(TWIST_LIST).map(twistOf),
    pairTwists: linesOf(PAIR_TWIST_LIST).map(twistOf),
  };
}

/** Every scene that the twists make of one sprite, or of two. */
export function scenesAbout(sprites: readonly Sprite[], content: SceneContent): Scene[] {
  const en = sprites.map(({ name }) => name.en).join(' and ');
  const de = sprites.map(({ name }) => name.de).join(' und ');
  return (sprites.length > 1 ? content.pairTwists : content.twists).map((twist) => ({
    text: { en: `${en} ${twist.en}`, de: `${de} ${twist.de}` },
    sprites: sprites.map(({ id }) => id),
    position: 'beside',
  }));
}

/** The listed scene with exactly this wording in either language, or a made-up one in English. */
export function findScene(content: SceneContent, wording: string): Scene | undefined {
  const isIt = ({ text }: Scene): boolean => text.en === wording || text.de === wording;
  const opening = (text: string): Sprite[] =>
    SPRITES.filter(({ name }) => text.startsWith(`${name.en} `));
  const casts = opening(wording).flatMap((first) => [
    [first],
    ...opening(wording.slice(`${first.name.en} and `.length)).map((second) => [first, second]),
  ]);
  return (
    content.scenes.find(isIt) ?? casts.flatMap((cast) => scenesAbout(cast, content)).find(isIt)
  );
}
