import { batch } from '@preact/signals';
import { createRoom, joinRoom } from '../../room';
import type { CreateOptions, JoinOptions, Session } from '../../room/api';
import type { Link } from '../../room/platform/link';
import { config, loadPlatform } from '../platform';
import { roomProfile } from '../profile/profile';
import { checkForUpdate } from '../pwa/updates';
import { replaceAddress } from '../address/route';
import { addressOf, visit, type Visit } from '../visit/visit';
import { beginVisit } from './begin-visit';
import { multiplayerCards } from '../modes/modes';
import { deviceSettings, usualSettings } from '../modes/usual-settings';
import { publicRoomAt } from '../feature';

export type RoomKind = 'join' | 'tv';
export type JoinChoices = Pick<JoinOptions, 'password' | 'fresh' | 'link'>;

/** Makes the session this tab's visit, and its address the page's. */
export function show(session: Session, kind: RoomKind): Visit {
  return batch(() => {
    const shown = beginVisit(session, kind);
    replaceAddress(addressOf(shown));
    return shown;
  });
}

/** Opens a private room and shows it, unless the player has gone to another page meanwhile. */
export async function openRoom(
  kind: RoomKind,
  mode = multiplayerCards()[0]!.id,
  more: Partial<CreateOptions> = {},
): Promise<Visit | null> {
  void checkForUpdate();
  const from = location.hash;
  const platform = await loadPlatform(kind);
  if (location.hash !== from) return null;
  const session = createRoom(platform, {
    profile: roomProfile(),
    mode,
    usualSettings: usualSettings.value,
    screen: kind === 'tv',
    ...more,
    carriedSettings: { ...deviceSettings(), ...more.carriedSettings },
  });
  return show(session, kind);
}

const isVisiting = (kind: RoomKind, code: string): boolean =>
  visit.value?.kind === kind && visit.value.state.value.code === code;

export async function enterRoom(
  kind: RoomKind,
  code: string,
  choices: JoinChoices = {},
): Promise<void> {
  const from = location.hash;
  const publicRoom = publicRoomAt(code);
  const platform = await loadPlatform(kind, !!publicRoom);
  if (isVisiting(kind, code)) await visit.value!.end('suspend');
  if (location.hash !== from) return choices.link?.close();
  const detour = publicRoom?.detour(config.value);
  if (detour) return replaceAddress(detour);
  const options = { profile: roomProfile(), code, screen: kind === 'tv', ...choices };
  show(joinRoom(platform, options), kind);
}

/** Enters through a paired link. A device that is in that room, or trying to be, keeps its place. */
export async function enterThrough(link: Link, code: string): Promise<void> {
  const current = visit.value;
  const isHere = current?.state.value.code === code && current.state.value.status.is !== 'out';
  if (!isHere) return enterRoom('join', code, { link });
  current.session.adopt(link, 'caller');
  replaceAddress(addressOf(current));
}
