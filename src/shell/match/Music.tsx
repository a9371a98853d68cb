import { useEffect } from 'preact/hooks';
import { findMode } from '../../modes/catalogue';
import { isTimeShort, musicOn, muted } from '../../ui';
import type { LoopName, StingerName } from '../../ui/music';
import { modeIfLoaded } from '../modes/modes';
import type { RoomContext, RoomProps } from '../visit/context';
import { askFeatures } from '../feature';

type Player = typeof import('../../ui/music');
let player: Promise<Player | null> | undefined;

/** The game goes on without music if its script does not arrive. */
const withPlayer = (play: (loaded: Player) => void): void =>
  void (player ??= import('../../ui/music').catch(() => null)).then(
    (loaded) => loaded && play(loaded),
  );

/** Where a room has a big screen, only the first of those plays, or the phones would echo it. */
function playsMusic({ members, me }: RoomContext): boolean {
  const screen = members.find(({ kind, presence }) => kind === 'screen' && presence !== 'away');
  return musicOn.value && !muted.value && (!screen || screen.id === me);
}

function loopFor(context: RoomContext): LoopName | null {
  const { room, match } = context;
  if (!match) return askFeatures((part) => part.lobbyMusic?.(context)) ?? 'lobby';
  if (room.pause === 'intro') return null;
  if (match.ending || room.pause === 'owner') return 'lobby';
  return modeIfLoaded(match.mode)?.mode.realTime
    ? 'chase'
    : (findMode(match.mode)?.card.group ?? null);
}

/** Plays the loop that suits the room for as long as it is rendered. */
export function Music({ context }: RoomProps): null {
  useLoop(playsMusic(context) ? loopFor(context) : null);
  return null;
}

export function useLoop(wanted: LoopName | null): void {
  const loop = musicOn.value && !muted.value ? wanted : null;
  const isTight = isTimeShort.value;
  useEffect(
    () => void ((loop || player) && withPlayer(({ playLoop }) => playLoop(loop, { isTight }))),
    [loop, isTight],
  );
  useEffect(() => () => void (player && withPlayer(({ playLoop }) => playLoop(null))), []);
}

/** Plays it when the component appears, and whenever the name changes. */
export function useStinger(context: RoomContext, name: StingerName): void {
  useEffect(
    () => void (playsMusic(context) && withPlayer(({ playStinger }) => playStinger(name))),
    [name],
  );
}
