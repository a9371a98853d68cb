/** The topics of the built-in words, in the order in which they are offered. */
// prettier-ignore
export const TOPICS = [
  'phrases', 'numbers', 'time', 'colours', 'people', 'feelings', 'body', 'clothes',
  'food', 'home', 'school', 'work', 'shopping', 'town', 'travel', 'animals',
  'nature', 'sport', 'arts', 'media', 'talking', 'society',
] as const;

export type Topic = (typeof TOPICS)[number];
