// Odd things to draw: Pixel Bluff's prompts, Pixel Telephone's suggestions, and all that bots write.
import type { Localised } from '../../../engine';

export interface Scene {
  text: Localised;
  /** The ids of the sprites that a bot draws for it: one or two, the subject first. */
  sprites: string[];
  /** Where the subject is, seen from the other sprite. */
  position: 'beside' | 'above' | 'below';
}

export interface SceneContent {
  scenes: readonly Scene[];
}

function sceneOf(line: string): Scene {
  const [sprites = '', en = '', de = ''] = line.split(' | ');
  const position = sprites.includes('/') ? 'above' : sprites.includes('^') ? 'below' : 'beside';
  return { text: { en, de }, sprites: sprites.split(/[+/^]/), position };
}

export async function loadScenes(): Promise<SceneContent> {
  const { SCENE_LIST } = await import('./list');
  return { scenes: SCENE_LIST.trim().split('\n').map(sceneOf) };
}

/** The scene with exactly this wording in either language. */
export const findScene = (scenes: readonly Scene[], wording: string): Scene | undefined =>
  scenes.find(({ text }) => text.en === wording || text.de === wording);
