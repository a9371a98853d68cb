// Stores what a match gives this device as each view arrives, whether or not its screen is ever seen.
import { computed, effect, untracked } from '@preact/signals';
import type { MatchView } from '../../room';
import { hiddenPictures, hiddenSeats } from '../../ui';
import type { Visit } from '../visit/visit';
import { loadMode, modeIfLoaded } from '../modes/modes';
import { askFeatures } from '../feature';
import { botLevelOf, playerFinder } from './players';
import { mayStoreOthers } from './privacy';

const isSameRecord = (match: MatchView, before: MatchView | null): boolean =>
  match.id === before?.id &&
  (match.record === before.record ||
    JSON.stringify(match.record) === JSON.stringify(before.record));

async function keep(
  { kind, state }: Visit,
  match: MatchView,
  before: MatchView | null,
): Promise<void> {
  const { room, me } = state.peek();
  const isOwnOnly = !mayStoreOthers(state.peek());
  const { id: matchId, mode, view, record, ending: result } = match;
  const { ui } = modeIfLoaded(mode) ?? (await loadMode(mode));
  // Someone who has borrowed the phone must not change its owner's learning progress.
  const isLent = room && askFeatures((part) => part.isDeviceLent?.(room, me));
  const kept =
    record !== null &&
    !isLent &&
    !isSameRecord(match, before) &&
    ui.keep?.(record, matchId, isOwnOnly);
  if (room && kind !== 'tv') {
    const player = playerFinder(room.members, result?.forfeits);
    const shown = { view, result, matchId, player, me: room.seated.includes(me!) ? me : null };
    if (!isOwnOnly) ui.keepShared?.(shown);
    const level = kind === 'solo' ? botLevelOf(room.members) : null;
    // Loaded with the first view too, since the server may be gone by the last.
    if (result || matchId !== before?.id)
      await (await import('../results/counting')).countResult(mode, ui, shown, level);
  }
  await kept;
}

export function storeMatches(visit: Visit, until: AbortSignal): void {
  const current = computed(() => visit.state.value.match);
  let before: MatchView | null = null;
  const stop = effect(() => {
    const match = current.value;
    // Store the match again when the player hides something, so that the copy loses it too.
    void [hiddenSeats.value, hiddenPictures.value];
    if (match) untracked(() => keep(visit, match, before)).catch(console.error);
    before = match;
  });
  until.addEventListener('abort', stop);
}
