import { readTable } from '../../scripts/message-files.js';

/** Every name that a newcomer can be given in a language. */
export function randomNames(language) {
  const { randomName } = readTable('src/shell/profile/messages', language);
  if (!randomName) return [];
  const wordsOf = (list) => list.split(/[,،]/).map((word) => word.trim());
  return wordsOf(randomName.adjectives).flatMap((adjective) =>
    wordsOf(randomName.nouns).map((noun) =>
      randomName.pattern.replace('{adjective}', adjective).replace('{noun}', noun),
    ),
  );
}
