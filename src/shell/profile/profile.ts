import { PICTURE_PATTERN } from '../../pixels/picture';
import type { Profile } from '../../room';
import { language, languageAmong, preference } from '../../ui/basics';
// By language, a name's first and second parts. German names are compounds, which need no agreement.
import NAME_PARTS from './name-parts.json';

const NAME_LANGUAGES = Object.keys(NAME_PARTS) as (keyof typeof NAME_PARTS)[];

const pick = (list: string[]): string => list[Math.floor(Math.random() * list.length)]!;

const randomProfile = (): Profile => ({
  name: NAME_PARTS[languageAmong(NAME_LANGUAGES)].map(pick).join(''),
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

/** What a room is told about this player. */
export const roomProfile = (): Profile => ({ ...profile.value, language: language.value });

/** Without a drawn avatar, the tag decides the face. */
export const randomTag = (): string => randomProfile().tag;
