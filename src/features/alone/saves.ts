// Where the checkpoints of a game alone are kept, one match for each mode. A solo menu may name another place.
import * as v from 'valibot';
import type { Snapshot } from '../../engine';
import { defineShelfOnDevice } from '../../storage/shelf/basic-shelf';

/** Follows a solo mode's address, in place of the id of one of its own saves. */
export const SAVED_MATCH = 'match';

const matches = defineShelfOnDevice({
  name: 'alone-matches',
  version: 1,
  schema: v.object({
    matchId: v.string(),
    /** Only its mode can check it. */
    snapshot: v.unknown(),
    playedAt: v.number(),
    /** Its results are up. A reload shows them again, but there is nothing to carry on with. */
    isFinished: v.boolean(),
  }),
});

/** Apart from the match, since a word list is large and never changes. */
const attachments = defineShelfOnDevice({
  name: 'alone-attachments',
  version: 1,
  schema: v.unknown(),
});

export interface SavedMatch {
  matchId: string;
  resume: Snapshot;
  attachment: unknown;
  isFinished: boolean;
}

export async function readMatch(mode: string): Promise<SavedMatch | null> {
  const [saved, attachment] = await Promise.all([
    matches.atHand.get(mode),
    attachments.atHand.value(mode),
  ]);
  // A damaged record blocks later writes, so remove it.
  if (saved.status === 'damaged') await dropMatch(mode);
  if (saved.status !== 'ok') return null;
  const { matchId, snapshot, isFinished } = saved.value;
  return { matchId, resume: snapshot as Snapshot, attachment, isFinished };
}

export async function listMatches(): Promise<{ mode: string; playedAt: number }[]> {
  return (await matches.atHand.list()).flatMap((saved) =>
    saved.status === 'ok' && !saved.value.isFinished
      ? { mode: saved.key, playedAt: saved.value.playedAt }
      : [],
  );
}

export const dropMatch = (mode: string): Promise<unknown> =>
  Promise.all([matches.remove(mode), attachments.remove(mode)]);

/** Writes one match as it goes on. */
export class MatchSaver {
  private latest: { snapshot: Snapshot; matchId: string } | null = null;
  private isFinished = false;
  private isClosed = false;

  constructor(
    private readonly mode: string,
    private readonly attachment: unknown,
  ) {}

  save = (snapshot: Snapshot, matchId: string): void => {
    const isFirst = this.latest === null;
    this.latest = { snapshot, matchId };
    if (isFirst) void attachments.put(this.mode, this.attachment ?? null);
    this.write();
  };

  setFinished(isFinished: boolean): void {
    if (isFinished === this.isFinished) return;
    this.isFinished = isFinished;
    this.write();
  }

  /** Stops writing. Only an unfinished match that the player merely leaves is kept. */
  close(how: 'keep' | 'drop'): void {
    if (this.isClosed) return;
    if (how === 'keep' && !this.isFinished) this.write();
    else void dropMatch(this.mode);
    this.isClosed = true;
  }

  private write(): void {
    const { latest, isFinished } = this;
    if (latest && !this.isClosed)
      void matches.put(this.mode, { ...latest, isFinished, playedAt: Date.now() });
  }
}
