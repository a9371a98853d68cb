import { PICTURE_PATTERN } from '../../pixels/picture';
import type { Profile } from '../../room';
import { language, preference } from '../../ui/basics';
import { t } from './messages';

/** Without a drawn avatar, the tag decides the face. */
export const randomTag = (): string => String(Math.floor(Math.random() * 10_000)).padStart(4, '0');

function pick(list: string): string {
  const words = list.split(/[,،]/);
  return words[Math.floor(Math.random() * words.length)]!.trim();
}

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

export const profile = preference<Profile>('profile', { name: '', tag: randomTag() }, isProfile);

/** Call once the messages have loaded. The name is stored, so it stays the same. */
export function nameNewcomer(): void {
  if (profile.peek().name) return;
  const { pattern, adjectives, nouns } = t.randomName;
  const name = pattern({ adjective: pick(adjectives), noun: pick(nouns) });
  profile.value = { ...profile.peek(), name };
}

/** What a room is told about this player. */
export const roomProfile = (): Profile => ({ ...profile.value, language: language.value });
