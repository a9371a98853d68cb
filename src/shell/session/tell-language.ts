import { computed, effect } from '@preact/signals';
import { language } from '../../ui';
import type { Visit } from '../visit/visit';

/** Tells the room when this screen's language is no longer the one that the room knows. */
export function tellLanguage({ session, state }: Visit, until: AbortSignal): void {
  const untold = computed(() => {
    const { room, me } = state.value;
    const member = room?.members.find(({ id }) => id === me);
    return member && member.language !== language.value && language.value;
  });
  const stop = effect(() => {
    if (untold.value) void session.command({ type: 'language', language: untold.value });
  });
  until.addEventListener('abort', stop);
}
