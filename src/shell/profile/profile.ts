import { PICTURE_PATTERN } from '../../pixels/picture';
import type { Profile } from '../../room';
import { language, preference } from '../../ui/basics';

/** German names are compounds, which need no agreement. */
export const NAME_PARTS = {
  en: [
    'Turbo ,Disco ,Cosmic ,Sneaky ,Mighty ,Fuzzy ,Lucky ,Neon ,Jolly ,Retro ,Dizzy ,Brave ',
    'Otter,Llama,Panda,Pickle,Waffle,Gecko,Moth,Badger,Noodle,Walrus,Comet,Toad',
  ],
  de: [
    'Turbo,Disko,Mond,Zauber,Kicher,Flausch,Glücks,Neon,Wirbel,Retro,Knusper,Donner',
    'otter,lama,panda,gurke,waffel,gecko,motte,dachs,nudel,robbe,komet,kröte',
  ],
};

const pick = (list: string[]): string => list[Math.floor(Math.random() * list.length)]!;

const randomProfile = (): Profile => ({
  name: NAME_PARTS[language.peek()].map((parts) => pick(parts.split(','))).join(''),
  tag: String(Math.floor(Math.random() * 10_000)).padStart(4, '0'),
});

const isProfile = (value: unknown): boolean => {
  const { name, tag, avatar } = value as Partial<Profile>;
  return (
    (!avatar || PICTURE_PATTERN.test(avatar)) &&
    typeof name === 'string' &&
    !!name.trim() &&
    typeof tag === 'string' &&
    /^\d{4}$/.test(tag)
  );
};

const newcomer = randomProfile();
export const profile = preference('profile', newcomer, isProfile);
// Assigning stores it, so that the generated name stays the same.
if (profile.peek() === newcomer) profile.value = { ...newcomer };

/** Without a drawn avatar, the tag decides the face. */
export const randomTag = (): string => randomProfile().tag;
