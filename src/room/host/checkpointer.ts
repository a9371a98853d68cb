import type { Platform } from '../platform';
import type { Table } from './table';

/** Keeps the room in this device's storage, for a reload. */
export class Checkpointer {
  /** A write that fails counts too: the game goes on without it, and the heir has a copy. */
  savedRevision = 0;
  private savedAttachment: string | null = null;
  private writing = false;

  constructor(
    private readonly platform: Platform,
    private readonly table: Table,
    private readonly onSaved: () => void,
  ) {}

  /** Starts a write, unless one is under way or nothing has changed. */
  update(): void {
    if (this.writing || this.savedRevision >= this.table.room.revision) return;
    this.writing = true;
    void this.save().then(() => {
      this.writing = false;
      this.onSaved();
    });
  }

  async save(): Promise<void> {
    const { store } = this.platform;
    const checkpoint = this.table.checkpoint();
    const { code, attachment, revision } = checkpoint.room;
    if (attachment && attachment.hash !== this.savedAttachment) {
      this.savedAttachment = attachment.hash;
      void store.write(code, 'attachment', { hash: attachment.hash, data: this.table.attachment });
    }
    await store.write(code, 'checkpoint', checkpoint);
    this.savedRevision = Math.max(this.savedRevision, revision);
  }
}
