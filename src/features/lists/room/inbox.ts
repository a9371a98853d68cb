import * as v from 'valibot';
import type { GuestPart, HostLine } from '../../../room/client/feature';
import type { FileId, MediaFile } from '../../../words/media';
import { FromHostSchema, type FromGuest } from './protocol';
import { openFile, sealFile, tagOf, tagOn, type Tag } from './sealed-file';

type ReadFile = (id: FileId) => Promise<MediaFile | undefined>;

declare module '../../../room/client/feature' {
  interface SessionFields {
    /** Null until the room has had a list with files. */
    files: Pick<FileInbox, 'find' | 'supplyFrom'> | null;
  }
}

/** Holds the room's files, in memory only, and gives the host those that this device has. */
export class FileInbox implements GuestPart {
  readonly state: { files: FileInbox | null } = { files: null };
  private readonly held = new Map<Tag, Uint8Array>();
  private readonly awaited = new Map<Tag, (() => void)[]>();
  /** Lets the host have this device's stored files. Its requests wait for this. */
  supplyFrom!: (read: ReadFile) => void;
  private readonly stored = new Promise<ReadFile>((resolve) => (this.supplyFrom = resolve));

  constructor(private readonly host: HostLine) {}

  /** Undefined if no device in the room has it. It waits while there is no host. */
  async find(id: FileId): Promise<MediaFile | undefined> {
    const tag = tagOf(id);
    if (!this.held.has(tag)) {
      const others = this.awaited.get(tag);
      if (!others) this.tell({ t: 'need-file', tag });
      await new Promise<void>((resolve) => this.awaited.set(tag, [...(others ?? []), resolve]));
    }
    const sealed = this.held.get(tag);
    return sealed && openFile(id, sealed);
  }

  receive(message: unknown): void {
    if (message instanceof Uint8Array) {
      this.held.set(tagOn(message), message);
      return this.settle(tagOn(message));
    }
    if (!v.is(FromHostSchema, message)) return;
    this.state.files = this;
    if (message.t === 'files') this.ask(message.tags);
    else if (message.t === 'no-file') this.settle(message.tag);
    else void this.give(message.id);
  }

  private ask(offered: Tag[]): void {
    // They outlast a game without files, since the list may well be played again.
    if (offered.length > 0)
      for (const tag of this.held.keys()) if (!offered.includes(tag)) this.held.delete(tag);
    for (const tag of this.awaited.keys()) this.tell({ t: 'need-file', tag });
    this.tell({ t: 'want-files', tags: offered.filter((tag) => !this.held.has(tag)) });
  }

  private async give(id: FileId): Promise<void> {
    const tag = tagOf(id);
    const held = this.held.get(tag);
    if (held) return this.host.sendBulk(held);
    const file = await (await this.stored)(id).catch(() => undefined);
    if (file) this.host.sendBulk(sealFile(id, file));
    else this.tell({ t: 'lack-file', tag });
  }

  private settle(tag: Tag): void {
    for (const resolve of this.awaited.get(tag) ?? []) resolve();
    this.awaited.delete(tag);
  }

  private tell(message: FromGuest): void {
    this.host.tell(message);
  }
}
