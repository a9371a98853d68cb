// What an owner may bring to a room, by mode.
const prompts = { prompts: ['A cat in a hat', 'The last slice', 'A very tall tree', 'Monday'] };

export const ATTACHMENTS = {
  'pixel-battle': prompts,
  'pixel-bluff': prompts,
  punchline: prompts,
  'pixel-guesser': ['kite', 'teapot', 'ice cream'].map((name) => ({
    name: { text: name },
    synonyms: [],
  })),
};

/** For the word games. */
export const OWN_LIST = {
  name: 'Our list',
  id: 'ours',
  languages: ['en', 'es'],
  inOrder: true,
  rows: [
    ['barks / the / dog', 'The dog barks.'],
    ['The ___ shines.', 'sun', 'cat', 'sea'],
    [{ text: '', picture: { kind: 'emoji', emoji: '🌙' } }, 'la luna'],
    ['the house', 'la casa'],
    ['the cat', 'el gato'],
    ['the sun', 'el sol'],
    ['the sea', 'el mar'],
    ['to run', 'correr'],
    ['What is 2 + 2?', '4', '3', '5'],
  ],
};
