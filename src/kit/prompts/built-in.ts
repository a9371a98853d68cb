// Odd things to draw: Pixel Bluff's prompts, Pixel Telephone's suggestions, and all that bots write.
// They are model-written. Short and long ones are mixed, so that no length is typical of a true title.
import type { Phrase } from '../../engine';
import { loadPhrasebook, wordingsIn, findId } from '../../pixels/phrasebook';
import type { Phrasebook, PhraseContent } from '../../pixels/phrasebook';

export interface ScenePrompt {
  text: Phrase;
  /** The ids of the sprites that a bot draws for it: one or two, the subject first. */
  sprites: string[];
  /** Where the subject is, seen from the other sprite. */
  position: 'beside' | 'above' | 'below';
}

export interface SceneContent extends PhraseContent {
  scenes: readonly ScenePrompt[];
}

/**
 * A scene's key says how to draw it: `a+b` is a beside b, `a/b` is a on top of b, and `a^b` is a
 * under b. A second scene that is drawn alike ends in `#2`.
 */
function sceneOf(key: string): ScenePrompt {
  const position = key.includes('/') ? 'above' : key.includes('^') ? 'below' : 'beside';
  return { text: { id: `scene:${key}` }, sprites: key.replace(/#.*/, '').split(/[+/^]/), position };
}

export const scenesIn = (phrasebook: Phrasebook): SceneContent => ({
  phrasebook,
  scenes: Object.keys(phrasebook.en.scenes).map(sceneOf),
});

export const loadScenes = async (): Promise<SceneContent> => scenesIn(await loadPhrasebook());

/** Every scene that the twists make of one sprite, or of two. */
export function scenesAbout(
  sprites: string[],
  { phrasebook: { en } }: SceneContent,
): ScenePrompt[] {
  return Object.keys(sprites.length > 1 ? en.pairTwists : en.twists).map((twist) => ({
    text: { id: ['twist', twist, ...sprites].join(':') },
    sprites,
    position: 'beside',
  }));
}

/** The listed scene with exactly this wording in any language, or a made-up one in English. */
export function findScene(content: SceneContent, wording: string): ScenePrompt | undefined {
  const { phrasebook } = content;
  const listed = content.scenes.find(({ text }) => wordingsIn(phrasebook, text).includes(wording));
  const id = findId(phrasebook, wording);
  if (listed || !id?.startsWith('twist:')) return listed;
  return { text: { id }, sprites: id.split(':').slice(2), position: 'beside' };
}
