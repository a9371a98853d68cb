// Sends and merges in both directions at once, batch by batch. Each batch is whole in itself, so
// whatever was merged before a link broke stays, and is not sent again the next time.
import { StorageError, type Fault } from '../../../storage/database/fault';
import type { Detail } from '../../../storage/exchange/merge-report';
import { findCopiesToSend, findFilesToSend } from './compare';
import type { Formats } from './handshake';
import { SyncError } from './problem';
import type { Wire } from './wire';

const BATCH = { copies: 500, characters: 250_000 };
/** Batches sent but not yet merged there: enough to keep the other device busy. */
const WINDOW = 3;

export interface Address {
  shelf: string;
  key: string;
}

/** What merging did to this device. */
export interface Merged {
  changed: number;
  /** Copies that it could not take, as when two lists are too long together. */
  leftOut: number;
  details: Detail[];
  isFollowedUp: boolean;
}

interface Receiver<Copy> {
  /** Null for what is no copy, or of a shelf that is not to travel. */
  check(data: unknown, withClasses: boolean): Copy | null;
  merge(copies: Copy[]): Promise<Merged | Fault>;
}

/** A device's records, as far as a sync is concerned. */
export interface Records<Copy extends Address = Address> extends Receiver<Copy> {
  formats: Formats;
  read(withClasses: boolean): Promise<Copy[] | Fault>;
  /** Equal for two copies exactly when they are of one record, and merging would change neither. */
  fingerprint(copy: Copy): string;
  files: Files<Copy>;
}

/** Photos and recordings, by id. They follow the records, and only if one of those names them. */
export interface Files<Copy extends Address> extends Receiver<Copy> {
  held(): Promise<Iterable<string>>;
  neededOf(offered: ReadonlySet<string>, withClasses: boolean): Promise<string[]>;
  /** A copy for each, read only when it is about to be sent. */
  read(ids: string[]): AsyncIterable<Copy>;
}

/** `leftOut` counts for both devices. */
export interface Progress extends Omit<Merged, 'isFollowedUp'> {
  /** Copies that have been merged, on either device. */
  done: number;
  total: number;
  changedThere: number;
}

/** What one device sends in a round. */
interface Outgoing<Copy> {
  count: number;
  copies: Iterable<Copy> | AsyncIterable<Copy>;
}

function unlessFault<T extends object>(outcome: T | Fault): T {
  if (typeof outcome === 'string') throw new StorageError(outcome);
  return outcome;
}

async function* batchesOf<Copy>(copies: Outgoing<Copy>['copies']): AsyncGenerator<Copy[], void> {
  let batch: Copy[] = [];
  let characters = 0;
  for await (const copy of copies) {
    const { length } = JSON.stringify(copy);
    const isFull = batch.length === BATCH.copies || characters + length > BATCH.characters;
    if (isFull && batch.length > 0) {
      yield batch;
      [batch, characters] = [[], 0];
    }
    batch.push(copy);
    characters += length;
  }
  if (batch.length > 0) yield batch;
}

/** Both devices call it at once. It resolves when each has all of the other's on disk. */
export async function transfer<Copy extends Address>(
  wire: Wire,
  records: Records<Copy>,
  withClasses: boolean,
  onProgress: (progress: Progress) => void,
): Promise<Progress> {
  const progress: Progress = {
    done: 0,
    total: 0,
    changed: 0,
    leftOut: 0,
    details: [],
    changedThere: 0,
  };
  const swap = (receiver: Receiver<Copy>, outgoing: Outgoing<Copy>): Promise<boolean> =>
    exchange(wire, receiver, outgoing, withClasses, progress, onProgress);
  async function round(): Promise<boolean> {
    const own = unlessFault(await records.read(withClasses));
    const copies = await findCopiesToSend(wire, own, records.fingerprint);
    return swap(records, { count: copies.length, copies });
  }
  if (await round()) {
    // What could not be merged is offered again, and counted again.
    progress.leftOut = 0;
    await round();
  }
  const { files } = records;
  const ids = await findFilesToSend(wire, await files.held(), (offered) =>
    files.neededOf(offered, withClasses),
  );
  await swap(files, { count: ids.length, copies: files.read(ids) });
  return progress;
}

/** Adds to `progress`. True if merging has given either device more to send. */
async function exchange<Copy extends Address>(
  wire: Wire,
  receiver: Receiver<Copy>,
  outgoing: Outgoing<Copy>,
  withClasses: boolean,
  progress: Progress,
  onProgress: (progress: Progress) => void,
): Promise<boolean> {
  wire.send({ t: 'plan', count: outgoing.count });
  let toReceive = (await wire.next('plan')).count;
  let hasMoreToSend = false;
  progress.total += outgoing.count + toReceive;
  const batches = batchesOf(outgoing.copies);
  const underWay: number[] = [];

  async function sendMore(): Promise<void> {
    while (underWay.length < WINDOW) {
      const { value: copies } = await batches.next();
      if (!copies) return;
      underWay.push(copies.length);
      wire.send({ t: 'copies', copies });
    }
  }

  async function take(arrived: unknown[]): Promise<void> {
    const copies = arrived.map((data) => receiver.check(data, withClasses));
    toReceive -= copies.length;
    if (toReceive < 0 || !copies.every((copy) => copy !== null)) throw new SyncError('garbled');
    const { changed, leftOut, details, isFollowedUp } = unlessFault(await receiver.merge(copies));
    wire.send({ t: 'merged', changed, leftOut, isFollowedUp });
    hasMoreToSend ||= isFollowedUp;
    progress.done += copies.length;
    progress.changed += changed;
    progress.leftOut += leftOut;
    progress.details = [...progress.details, ...details];
  }

  while (progress.done < progress.total) {
    onProgress({ ...progress });
    await sendMore();
    const message = await wire.next('copies', 'merged');
    if (message.t === 'copies') await take(message.copies);
    else if (underWay.length === 0) throw new SyncError('garbled');
    else {
      progress.done += underWay.shift()!;
      progress.changedThere += message.changed;
      progress.leftOut += message.leftOut;
      hasMoreToSend ||= message.isFollowedUp;
    }
  }
  return hasMoreToSend;
}
