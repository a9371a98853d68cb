import { Alarm } from '../alarm';
import type { Platform } from '../platform';
import type { Hold } from './hold';
import type { Succession } from './succession';
import type { Table } from './table';

const REAL_TIME_COPY_MS = 400;

export interface KeeperOptions {
  /** False for solo play, whose mode keeps its own saves. */
  isStored: boolean;
  devices(): number;
  /** `safeRevision` may have risen. */
  progressed(): void;
}

/** Copies the room as it changes: to this device's storage for a reload, and to the heir. */
export class Keeper {
  /** A write that fails counts too: the game goes on without it, and the heir has a copy. */
  #savedRevision: number;
  #savedAttachment: string | null = null;
  #writing = false;
  #wasPaused: boolean;
  readonly #copier: Alarm;

  constructor(
    private readonly platform: Platform,
    private readonly table: Table,
    private readonly succession: Succession,
    private readonly hold: Hold,
    private readonly options: KeeperOptions,
  ) {
    this.#savedRevision = options.isStored ? 0 : Infinity;
    this.#wasPaused = table.room.paused;
    this.#copier = new Alarm(platform.clock, () => this.#copy());
  }

  /** The newest revision that would survive a reload and the loss of this host. */
  get safeRevision(): number {
    return Math.min(this.#savedRevision, this.succession.safeRevision);
  }

  changed(): void {
    const { room } = this.table;
    room.revision++;
    // Players put their phones down when they see a pause, so the heir must have it by then.
    if (room.paused && !this.#wasPaused && !this.hold.isUnsure) this.succession.sendNow();
    this.#wasPaused = room.paused;
    this.copySoon();
  }

  /** The fuller the room, the more changes share one checkpoint and one snapshot. */
  copySoon(): void {
    const realTime = this.table.match?.mode.realTime;
    this.#copier.throttled(realTime ? REAL_TIME_COPY_MS : 20 + 2 * this.options.devices());
  }

  copied(): void {
    this.options.progressed();
    if (this.safeRevision < this.table.room.revision) this.copySoon();
  }

  async save(): Promise<void> {
    if (!this.options.isStored || this.#mayBeOutdated) return;
    const { store } = this.platform;
    const checkpoint = this.table.checkpoint();
    const { code, attachment, revision } = checkpoint.room;
    if (attachment && attachment.hash !== this.#savedAttachment) {
      this.#savedAttachment = attachment.hash;
      void store.write(code, 'attachment', { hash: attachment.hash, data: this.table.attachment });
    }
    await store.write(code, 'checkpoint', checkpoint);
    this.#savedRevision = Math.max(this.#savedRevision, revision);
  }

  stop(): void {
    this.#copier.stop();
  }

  /** Just after a reload, the heir may still bring back something newer. */
  get #mayBeOutdated(): boolean {
    return this.hold.resumedFrom !== null;
  }

  #copy(): void {
    if (this.#mayBeOutdated) return;
    if (!this.hold.isUnsure) this.succession.update();
    this.options.progressed();
    if (this.#writing || this.#savedRevision >= this.table.room.revision) return;
    this.#writing = true;
    void this.save().then(() => {
      this.#writing = false;
      this.copied();
    });
  }
}
