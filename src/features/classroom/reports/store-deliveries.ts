// Stores the deliveries that a room sends the device that opened it.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import type { Session } from '../../../room';
import type { Delivery } from '../room/delivery';
import { PackedDeliverySchema, unpackDelivery } from '../room/delivery';
import { saveHandIn, schoolClasses } from '../shelves/classes';
import { RETRY_MS } from '../../../storage/database';
import { orFalse } from '../../../storage/database/fault';
import { reports } from '../shelves/reports';
import { ProgressSchema } from '../../../words/lists/homework';
import { unpack } from '../../lists/sharing/packing';
import { ReportSchema } from '../../../words/reports/report';
import { sheetOf } from '../../../words/reports/sheet';

/** False while it is not on disk. What is unreadable, or about someone who was erased, is dropped. */
async function store({ id, head, entries }: Delivery): Promise<boolean> {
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

/** For the deliveries in the checkpoint of a room that is about to be forgotten. True if all are stored. */
export async function storePacked(deliveries: unknown[]): Promise<boolean> {
  for (const kept of deliveries)
    if (v.is(PackedDeliverySchema, kept) && !(await orFalse(store(unpackDelivery(kept)))))
      return false;
  return true;
}

/** Rises whenever a delivery has been stored. */
export const deliveriesStored = signal(0);

const seen = new WeakSet<Delivery>();
let queue = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

function retryLater(session: Session): void {
  clearTimeout(retry);
  retry = setTimeout(() => void storeDeliveries(session), RETRY_MS);
}

/** One at a time, and each in its newest form, so that a slow disk does not fall behind. */
export function storeDeliveries(session: Session): Promise<void> {
  const storing = queue.then(async () => {
    for (const delivery of session.state.deliveries) {
      if (seen.has(delivery)) continue;
      const isStored = await orFalse(store(delivery));
      if (!isStored) {
        retryLater(session);
        continue;
      }
      seen.add(delivery);
      deliveriesStored.value++;
      if (delivery.isFinal) void session.command({ type: 'filed', id: delivery.id });
    }
  });
  queue = storing.catch(() => {});
  return storing;
}
