import { createRoom, joinRoom } from '../../room';
import type { JoinOptions } from '../../room/api';
import type { Link } from '../../room/link';
import { loadPlatform } from '../platform';
import { profile } from '../profile';
import { replaceAddress } from '../route';
import { addressOf, visit, type Visit } from '../visit';
import { attend } from './attend';

export type RoomKind = 'join' | 'tv';
export type JoinChoices = Pick<JoinOptions, 'password' | 'fresh' | 'link'>;

/** Opens a private room and shows it, unless the player has gone to another page meanwhile. */
export async function openRoom(kind: RoomKind, mode: string): Promise<Visit | null> {
  const from = location.hash;
  const platform = await loadPlatform(kind);
  if (location.hash !== from) return null;
  const session = createRoom(platform, { profile: profile.value, mode, screen: kind === 'tv' });
  const opened = attend(session, kind);
  replaceAddress(addressOf(opened));
  return opened;
}

const isVisiting = (kind: RoomKind, code: string): boolean =>
  visit.value?.kind === kind && visit.value.state.value.code === code;

export async function enterRoom(
  kind: RoomKind,
  code: string,
  choices: JoinChoices = {},
): Promise<void> {
  const from = location.hash;
  const platform = await loadPlatform(kind);
  if (isVisiting(kind, code)) await visit.value!.end('suspend');
  if (location.hash !== from) return choices.link?.close();
  const options = { profile: profile.value, code, screen: kind === 'tv', ...choices };
  replaceAddress(addressOf(attend(joinRoom(platform, options), kind)));
}

/** Enters through a paired link. A visit that is still trying to reach that room takes it over. */
export async function enterThrough(link: Link, code: string): Promise<void> {
  const current = visit.value;
  const waiting = current?.state.value.code === code && current.state.value.status.is !== 'out';
  if (!waiting) return enterRoom('join', code, { link });
  current.session.adopt(link);
  replaceAddress(addressOf(current));
}
