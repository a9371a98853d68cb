// Stores the letters that a room sends the device that opened it.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Letter, Session } from '../../../room';
import { KeptLetterSchema, unpackLetter } from '../../../room/protocol/mail';
import { saveHandIn, schoolClasses } from '../../../storage/classes';
import { RETRY_MS } from '../../../storage/database';
import { orFalse } from '../../../storage/database/fault';
import { reports } from '../../../storage/reports';
import { ProgressSchema } from '../../../words/lists/homework';
import { unpack } from '../../lists/sharing/packing';
import { ReportSchema } from '../../../words/reports/report';
import { sheetOf } from '../../../words/reports/sheet';

/** False while it is not on disk. What is unreadable, or about someone who was erased, is dropped. */
async function store({ id, head, entries }: Letter): Promise<boolean> {
  const { classId } = head;
  const found = classId === null ? null : await schoolClasses.get(classId);
  if (found && found.status !== 'ok') return found.status === 'missing';
  const roster = found?.value.roster ?? [];
  const isKept = (pupil: string | null): boolean =>
    pupil === null || roster.some((other) => other.id === pupil);

  if (head.kind === 'homework') {
    const progress = unpack(ProgressSchema, String(entries[0]));
    if (typeof progress === 'string' || !isKept(head.pupil)) return true;
    return saveHandIn(head.classId, head.pupil, progress);
  }
  if (!v.is(ReportSchema, entries)) return true;
  const sheet = sheetOf(
    entries,
    head.people.filter(({ pupil }) => isKept(pupil)),
  );
  const facts = { id, classId, mode: head.mode, listName: head.label };
  return reports.update(id, (old) => ({
    ...facts,
    at: old?.at ?? Date.now(),
    rulings: old?.rulings ?? [],
    ...sheet,
  }));
}

/** For the letters in the checkpoint of a room that is about to be forgotten. True if all are stored. */
export async function fileKeptLetters(letters: unknown[]): Promise<boolean> {
  for (const kept of letters)
    if (v.is(KeptLetterSchema, kept) && !(await orFalse(store(unpackLetter(kept))))) return false;
  return true;
}

/** Rises whenever a letter has been stored. */
export const lettersFiled = signal(0);

const seen = new WeakSet<Letter>();
let queue = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

function retryLater(session: Session): void {
  clearTimeout(retry);
  retry = setTimeout(() => void fileLetters(session), RETRY_MS);
}

/** One at a time, and each in its newest form, so that a slow disk does not fall behind. */
export function fileLetters(session: Session): Promise<void> {
  const filing = queue.then(async () => {
    for (const letter of session.state.letters) {
      if (seen.has(letter)) continue;
      const isStored = await orFalse(store(letter));
      if (!isStored) {
        retryLater(session);
        continue;
      }
      seen.add(letter);
      lettersFiled.value++;
      if (letter.isFinal) void session.command({ type: 'filed', id: letter.id });
    }
  });
  queue = filing.catch(() => {});
  return filing;
}
