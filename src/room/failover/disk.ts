import type { RoomSlot, RoomStore } from '../platform';
import type { Checkpoint, SealedAttachment } from './checkpoint';
import { Journal } from './journal';

type Record = 'ticket' | 'room' | 'checkpoint' | 'copy';

/**
 * This device's records of one room. Only the newest value of each is written, and one that fails
 * is tried again before anything later, so the disk never claims more than it has.
 */
export class Disk {
  /** False from a failed write until a later one works. */
  works = true;
  /** Without a ticket a reload makes this a new device, and nothing stale could be taken for true. */
  private isTicketStored = false;
  private readonly unwritten = new Map<Record, [value: unknown, SealedAttachment | null]>();
  /** The attachment that each record on disk needs. */
  private readonly needs = new Map<Record, string | undefined>();
  private readonly journals = new Map<Record, Journal>();
  private nextFlush: Promise<boolean> | null = null;
  private lastFlush = Promise.resolve(true);

  constructor(
    private readonly store: RoomStore,
    private readonly code: string,
  ) {}

  async read(slot: RoomSlot): Promise<unknown> {
    const value = await this.store.read(this.code, slot);
    if (slot === 'ticket') this.isTicketStored = value !== null;
    return value;
  }

  async readAttachment(of: Record, id: string | null = null): Promise<SealedAttachment | null> {
    const sealed = id && (await this.read(`attachment-${id}`));
    if (!id || !(sealed instanceof Uint8Array)) return null;
    this.needs.set(of, id);
    return { id, sealed };
  }

  /** Null erases. Resolves to whether the value will last as long as this device's seat does. */
  keep(record: Record, value: unknown, needs: SealedAttachment | null = null): Promise<boolean> {
    this.unwritten.set(record, [value, needs]);
    this.nextFlush ??= this.lastFlush.then(async () => {
      this.nextFlush = null;
      return (this.works = (await this.flush()) || !this.isTicketStored);
    });
    return (this.lastFlush = this.nextFlush);
  }

  /** Resolves when all that was asked for has been tried. */
  settled(): Promise<unknown> {
    return this.lastFlush;
  }

  /** A person has chosen to go on without saving. */
  doWithout(): void {
    this.works = true;
    this.isTicketStored = false;
  }

  private async flush(): Promise<boolean> {
    // The ticket vouches for the other records, so it goes last.
    const entries = [...this.unwritten].sort(([a], [b]) => +(a === 'ticket') - +(b === 'ticket'));
    for (const [record, entry] of entries) {
      if (!(await this.write(record, ...entry))) return false;
      if (this.unwritten.get(record) === entry) this.unwritten.delete(record);
      if (record === 'ticket') this.isTicketStored = entry[0] !== null;
    }
    return true;
  }

  private async write(
    record: Record,
    value: unknown,
    attachment: SealedAttachment | null,
  ): Promise<boolean> {
    const { store, code, needs } = this;
    const isNeeded = (id: string): boolean => [...needs.values()].includes(id);
    if (attachment && !isNeeded(attachment.id)) {
      if (!(await store.write(code, `attachment-${attachment.id}`, attachment.sealed)))
        return false;
    }
    if (!(await this.appendOrWrite(record, value))) return false;
    const former = needs.get(record);
    needs.set(record, attachment?.id);
    if (former && !isNeeded(former)) void store.write(code, `attachment-${former}`, null);
    return true;
  }

  /** Between matches a checkpoint is written whole, so that what it has dropped is off the disk. */
  private async appendOrWrite(record: Record, value: unknown): Promise<boolean> {
    const { store, code, journals } = this;
    const grows = record === 'copy' || (record === 'checkpoint' && !!(value as Checkpoint)?.match);
    const patch = grows && value !== null && journals.get(record)?.advance(value);
    if (patch && (await store.append!(code, record, patch))) return true;
    journals.delete(record);
    const isWritten = await store.write(code, record, value);
    if (isWritten && grows && store.append) journals.set(record, new Journal(value));
    return isWritten;
  }
}
