// A device's storage. Writes commit in order, and a page may die before or after one does.
import { applyPatch } from '../../src/room/protocol/patch';

export const QUICK_WRITE_MS = 8;

export class Drive {
  writeMs = () => QUICK_WRITE_MS;
  /** Hears each write as it is asked for: ({ slot, value, patch }); and as it commits: (slot, value, before). */
  onAsked = null;
  onCommit = null;
  private pending = [];
  private freeAt = 0;

  constructor(private device) {}

  get isIdle() {
    return this.pending.length === 0;
  }

  /** The `RoomStore` of one page. */
  storeFor(node) {
    const { time } = this.device.world;
    const ask = (write) =>
      new Promise((resolve) => {
        if (node.dead) return;
        this.pending.push(write);
        this.freeAt = Math.max(this.freeAt, time.now() + this.writeMs());
        node.after(this.freeAt - time.now(), () => {
          this.pending.splice(this.pending.indexOf(write), 1);
          resolve(this.commit(write));
        });
        this.onAsked?.(write);
      });
    return {
      read: (code, slot) =>
        new Promise((resolve) =>
          node.after(2, () =>
            resolve(structuredClone(this.device.disk.get(`${code} ${slot}`) ?? null)),
          ),
        ),
      // What a room stores it never changes afterwards, so the copy can wait until it is read.
      write: (code, slot, value) => ask({ code, slot, value }),
      append: (code, slot, patch) => ask({ code, slot, patch }),
    };
  }

  /** The page is gone, and never hears that the first `commits` of its last writes still worked. */
  interrupt(commits = 0) {
    for (const write of this.pending.splice(0).slice(0, commits)) this.commit(write);
    this.freeAt = 0;
  }

  private commit({ code, slot, value, patch }) {
    if (this.device.savesFail) this.device.failedSaveAt = this.device.world.time.now();
    if (this.device.savesFail) return false;
    const key = `${code} ${slot}`;
    if (patch) value = applyPatch(this.device.disk.get(key), patch);
    this.onCommit?.(slot, value, this.device.disk.get(key));
    if (value === null) this.device.disk.delete(key);
    else this.device.disk.set(key, value);
    return true;
  }
}
