import type { Device } from '../failover/device';
import { replaceRudeNames } from '../model/members';
import type { Room } from '../model/room';

/** Keeps rude names and text out of a room whose options ask for that. */
export class Filter {
  /** Null once the test has arrived, or has failed to. Text waits for it; names are looked at then. */
  loading: Promise<void> | null = null;
  private test: ((text: string) => boolean) | null = null;
  private isAsked = false;
  private readonly verdicts = new Map<string, boolean>();
  private screened: Room | null = null;

  constructor(private readonly device: Device) {}

  /** Returns the room without rude names. */
  screen(room: Room): Room {
    if (!room.options.filter || room === this.screened) return room;
    if (!this.test) {
      this.load();
      return room;
    }
    const { features } = this.device.platform;
    return (this.screened = replaceRudeNames(room, (name) => this.isRudeName(name), features));
  }

  isRude(room: Room, texts: string[]): boolean {
    return room.options.filter && texts.some((text) => this.test?.(text));
  }

  private isRudeName(name: string): boolean {
    if (!this.verdicts.has(name)) this.verdicts.set(name, this.test!(name));
    return this.verdicts.get(name)!;
  }

  /** A host that cannot load it plays on without, which is better than taking no guesses at all. */
  private load(): void {
    const { device } = this;
    if (this.isAsked) return;
    this.isAsked = true;
    this.loading = device.platform
      .loadFilter()
      .then((test) => void (this.test = test), device.platform.report)
      .finally(() => {
        this.loading = null;
        device.wake();
      });
  }
}
