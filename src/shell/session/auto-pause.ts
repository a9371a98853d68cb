// Someone who plays alone keeps nobody waiting, so their clock stops whenever they look elsewhere.
import { computed, signal } from '@preact/signals';
import type { RoomView } from '../../room';
import type { Visit } from '../visit/visit';
import { onPlayPage } from '../feature';

export const isReadingHelp = signal(false);

const isPageHidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => (isPageHidden.value = document.hidden));

export const isAloneIn = ({ members }: RoomView): boolean =>
  members.filter(({ bot, presence }) => !bot && presence !== 'left').length === 1;

/** A pause that the player asked for is left as it is. */
export function pauseWhileAway({ kind, session, state }: Visit, until: AbortSignal): void {
  const mustPause = computed(() => {
    const { room, match } = state.value;
    const isAway =
      isReadingHelp.value || !onPlayPage.value || (kind === 'solo' && isPageHidden.value);
    return isAway && !!match && !room!.isPublic && isAloneIn(room!);
  });
  let hasPaused = false;
  const stop = mustPause.subscribe((paused) => {
    if (paused ? state.peek().room!.pausedBy !== null : !hasPaused) return;
    hasPaused = paused;
    void session.command({ type: 'pause', paused });
  });
  until.addEventListener('abort', stop);
}
