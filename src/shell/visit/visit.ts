import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Session, SessionState } from '../../room/api';

export type VisitKind = 'join' | 'tv' | 'solo';

/** This tab's stay in a room. It goes on while the player looks at other pages. */
export interface Visit {
  /** `join` and `tv` are the pages that show it. */
  kind: VisitKind;
  session: Session;
  state: ReadonlySignal<SessionState>;
  /** `leave` gives up the seat; `suspend` keeps it for a later visit. */
  end(how: 'leave' | 'suspend'): Promise<void>;
}

export const visit = signal<Visit | null>(null);

/** True from being let in until the visit ends, through any reconnecting. */
export const inRoom = computed(() => {
  const status = visit.value?.state.value.status.is;
  return status === 'in' || status === 'reconnecting';
});

export const addressOf = ({ kind, state }: Visit): string => `#/${kind}/${state.value.code}`;
