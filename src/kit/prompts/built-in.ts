// Odd things to draw: Pixel Bluff's prompts, Pixel Telephone's suggestions, and all that bots write.
// They are model-written. Short and long ones are mixed, so that no length is typical of a true title.
import type { Phrase } from '../../engine';
import { loadPhrasebook, wordingIn } from '../../pixels/phrasebook';
import type { Phrasebook, PhraseContent } from '../../pixels/phrasebook';

export interface ScenePrompt {
  text: { id: string };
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
export function sceneWithId(id: string): ScenePrompt {
  const key = id.slice('scene:'.length);
  const position = key.includes('/') ? 'above' : key.includes('^') ? 'below' : 'beside';
  return { text: { id }, sprites: key.replace(/#.*/, '').split(/[+/^]/), position };
}

export const scenesIn = (phrasebook: Phrasebook): SceneContent => ({
  phrasebook,
  scenes: Object.keys(phrasebook.en.scenes).map((key) => sceneWithId(`scene:${key}`)),
});

export const loadScenes = async (settings: { writingLanguage: string }): Promise<SceneContent> =>
  scenesIn(await loadPhrasebook([settings.writingLanguage]));

/** The scene that a phrase stands for, or that has exactly its words in that language. */
export function findScene(
  { scenes, phrasebook }: SceneContent,
  phrase: Phrase,
  language: string,
): ScenePrompt | undefined {
  const wording = wordingIn(phrasebook, phrase, language);
  return scenes.find(({ text }) => wordingIn(phrasebook, text, language) === wording);
}

export const idsOf = (scenes: readonly ScenePrompt[]): string[] =>
  scenes.map(({ text }) => text.id);
