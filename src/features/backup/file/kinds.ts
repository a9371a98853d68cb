// Shelves, grouped as a player thinks of them.
import type { Counts, MergeReport } from '../../../storage/exchange/merge-report';

const SHELVES_OF = {
  lists: ['lists', 'given-lists'],
  classes: ['classes'],
  reports: ['word-reports', 'hand-ins'],
  progress: ['word-cards', 'word-runs'],
  pictures: ['gallery', 'podiums', 'chains'],
  /** Every shelf that is not named above. */
  games: [],
};
export type Kind = keyof typeof SHELVES_OF;
const KINDS = Object.keys(SHELVES_OF) as Kind[];

export const kindOf = (shelf: string): Kind =>
  KINDS.find((kind) => (SHELVES_OF[kind] as string[]).includes(shelf)) ?? 'games';

export type RestoredKind = Exclude<Kind, 'reports'>;

/** A pupil comes back with their answers, or not at all. */
export function restoredKindOf(shelf: string): RestoredKind {
  const kind = kindOf(shelf);
  return kind === 'reports' ? 'classes' : kind;
}

/** Only the kinds in which something changes. */
export function countsByKind({ shelves }: MergeReport): [Kind, Counts][] {
  return KINDS.flatMap((kind): [Kind, Counts][] => {
    const own = Object.entries(shelves).filter(([shelf]) => kindOf(shelf) === kind);
    const sum = (name: keyof Counts): number => own.reduce((all, [, one]) => all + one[name], 0);
    const counts = { added: sum('added'), changed: sum('changed'), deleted: sum('deleted') };
    return Object.values(counts).some(Boolean) ? [[kind, counts]] : [];
  });
}

export const restorableKinds = ({ shelves }: MergeReport): RestoredKind[] =>
  KINDS.filter((kind): kind is RestoredKind =>
    Object.entries(shelves).some(
      ([shelf, { restorable }]) => restorable > 0 && restoredKindOf(shelf) === kind,
    ),
  );
