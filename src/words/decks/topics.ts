import type { Localised } from '../../engine';

/** The topics of the built-in words, in the order in which they are offered. */
export const TOPIC_NAMES = {
  phrases: { en: 'Everyday phrases', de: 'Alltagssätze' },
  numbers: { en: 'Numbers and amounts', de: 'Zahlen und Mengen' },
  time: { en: 'Time and calendar', de: 'Zeit und Kalender' },
  colours: { en: 'Colours and shapes', de: 'Farben und Formen' },
  people: { en: 'Family and people', de: 'Familie und Leute' },
  feelings: { en: 'Feelings and character', de: 'Gefühle und Charakter' },
  body: { en: 'Body and health', de: 'Körper und Gesundheit' },
  clothes: { en: 'Clothes', de: 'Kleidung' },
  food: { en: 'Food and drink', de: 'Essen und Trinken' },
  home: { en: 'At home', de: 'Zu Hause' },
  school: { en: 'School and learning', de: 'Schule und Lernen' },
  work: { en: 'Work and jobs', de: 'Arbeit und Berufe' },
  shopping: { en: 'Shopping and money', de: 'Einkaufen und Geld' },
  town: { en: 'In town', de: 'In der Stadt' },
  travel: { en: 'Travel and transport', de: 'Reisen und Verkehr' },
  animals: { en: 'Animals', de: 'Tiere' },
  nature: { en: 'Nature and weather', de: 'Natur und Wetter' },
  sport: { en: 'Sport and free time', de: 'Sport und Freizeit' },
  arts: { en: 'Music, art and stories', de: 'Musik, Kunst und Geschichten' },
  media: { en: 'Media and technology', de: 'Medien und Technik' },
  talking: { en: 'Talking and thinking', de: 'Reden und Denken' },
  society: { en: 'Society and law', de: 'Gesellschaft und Recht' },
} as const satisfies Record<string, Localised>;

export type Topic = keyof typeof TOPIC_NAMES;
export const TOPICS = Object.keys(TOPIC_NAMES) as Topic[];
