// One device's side of a sync, from finding the other to the last record, as a signal to show.
import { signal } from '@preact/signals';
import type { Link } from '../../../room/platform/link';
import { randomHex } from '../../../room/protocol/secrets';
import type { Device, Devices } from './devices';
import { linkByCode, linkByOwnCode, linkBySecret, type Surroundings } from './finding';
import { agreeOnKeys, compareReleases, type Role } from './handshake';
import type { SealedMessage } from './protocol';
import { asSyncError, SyncError, type Problem } from './problem';
import { transfer, type Progress, type Records } from './transfer';
import { keepTrying, within } from './waiting';
import { Wire } from './wire';

export const CODE_MS = 600_000;
export const MEETING_MS = 120_000;
export const CONFIRM_MS = 120_000;
const HANDSHAKE_MS = 15_000;

/** Whether each device wants classes synced. They are only if both do. */
export interface WantsClasses {
  here: boolean;
  there: boolean;
}

export type State =
  | { step: 'idle' | 'connecting' }
  /** The code is null until the broker has it. */
  | { step: 'showing'; code: string | null }
  | { step: 'waiting'; device: Device }
  | { step: 'checking'; words: string[]; isConfirmed: boolean }
  /** There is no progress while the two compare. */
  | { step: 'merging'; device: Device; progress: Progress | null }
  | { step: 'done'; device: Device; progress: Progress; wantsClasses: WantsClasses }
  | { step: 'failed'; problem: Problem; device: Device | null; progress: Progress | null };

export interface Setup extends Surroundings {
  records: Records;
  devices: Devices;
  /** What the other device will call this one. */
  name: string;
  /** The date, for people to read. Nothing is decided by it. */
  today(): number;
  /** Called once the other device has all of this one's records. */
  onCopied?(withClasses: boolean): void;
}

interface Meeting {
  wire: Wire;
  device: Device;
  wantsClasses: WantsClasses;
}

type Ready = Extract<SealedMessage, { t: 'ready' }>;

/** A call that fails like this may be stale or a stranger's, so the right one may still come. */
const WORTH_RETRYING: Problem[] = ['broken', 'stranger', 'garbled'];

export class Sync {
  readonly state = signal<State>({ step: 'idle' });
  private attempt: AbortController | null = null;
  private answer: ((withClasses: boolean) => void) | null = null;

  constructor(private readonly setup: Setup) {}

  showCode(): Promise<void> {
    return this.run({ step: 'showing', code: null }, async (signal) => {
      const link = await within(this.setup, signal, [CODE_MS, 'expired'], (limited) =>
        linkByOwnCode(this.setup, limited, (code) => this.show(signal, { step: 'showing', code })),
      );
      return this.introduce(link, 'callee', signal);
    });
  }

  enterCode(code: string): Promise<void> {
    return this.run({ step: 'connecting' }, async (signal) =>
      this.introduce(await linkByCode(this.setup, code, signal), 'caller', signal),
    );
  }

  /** For a link that pairing has made. */
  adopt(link: Link, role: Role): Promise<void> {
    return this.run({ step: 'connecting' }, (signal) => this.introduce(link, role, signal));
  }

  meet(device: Device): Promise<void> {
    return this.run({ step: 'waiting', device }, (signal) =>
      within(this.setup, signal, [MEETING_MS, 'absent'], (limited) =>
        keepTrying(this.setup, limited, async () => {
          const link = await linkBySecret(this.setup, device, limited);
          return this.recognise(link, device, signal).catch((error: unknown) => {
            if (error instanceof SyncError && WORTH_RETRYING.includes(error.problem)) return null;
            throw error;
          });
        }),
      ),
    );
  }

  /** The person has seen the same words on both. */
  confirm(withClasses: boolean): void {
    this.answer?.(withClasses);
  }

  decline(): void {
    this.attempt?.abort(new SyncError('declined'));
  }

  stop(): void {
    this.attempt?.abort(new SyncError('cancelled'));
  }

  /** Stops, and goes back to the start without a word. */
  reset(): void {
    this.stop();
    this.attempt = this.answer = null;
    this.state.value = { step: 'idle' };
  }

  private show(signal: AbortSignal, state: State): void {
    if (this.attempt?.signal === signal) this.state.value = state;
  }

  private async run(first: State, meet: (signal: AbortSignal) => Promise<Meeting>): Promise<void> {
    this.reset();
    const attempt = (this.attempt = new AbortController());
    const { signal } = attempt;
    const { records, devices, today, onCopied } = this.setup;
    let device = first.step === 'waiting' ? first.device : null;
    let progress: Progress | null = null;
    this.state.value = first;
    try {
      const { wire, wantsClasses, device: other } = await meet(signal);
      const report = (now: Progress | null): void =>
        this.show(signal, {
          step: 'merging',
          device: (device = other),
          progress: (progress = now),
        });
      report(null);
      const withClasses = wantsClasses.here && wantsClasses.there;
      const outcome = await transfer(wire, records, withClasses, report);
      await wire.finish();
      if (outcome.leftOut === 0) onCopied?.(withClasses);
      await devices.change(other.id, { syncedAt: today() });
      this.show(signal, { step: 'done', device: other, progress: outcome, wantsClasses });
    } catch (error) {
      const failure = asSyncError(error);
      attempt.abort(failure);
      this.show(signal, { step: 'failed', problem: failure.problem, device, progress });
    }
  }

  /** Makes a wire that ends with the attempt, or if `work` fails or takes too long. */
  private async shakeHands<T>(
    link: Link,
    signal: AbortSignal,
    work: (wire: Wire) => Promise<T>,
  ): Promise<T & { wire: Wire }> {
    const wire = new Wire(link, this.setup);
    const end = (): void => wire.end((signal.reason as SyncError).problem);
    if (signal.aborted) end();
    signal.addEventListener('abort', end);
    const stop = this.setup.clock.after(HANDSHAKE_MS, () => wire.end('broken'));
    try {
      await compareReleases(wire, this.setup.records.formats);
      return { ...(await work(wire)), wire };
    } catch (error) {
      if (error instanceof SyncError) wire.end(error.problem);
      throw error;
    } finally {
      stop();
    }
  }

  private async swapNames(wire: Wire, withClasses: boolean): Promise<Ready> {
    const { devices, name } = this.setup;
    const id = await devices.ownId(randomHex(this.setup));
    wire.allowLargeMessages();
    wire.send({ t: 'ready', id, name, withClasses });
    const other = await wire.next('ready');
    if (other.id !== id) return other;
    // The other tab is to find that out too.
    await wire.finish();
    throw new SyncError('same-device');
  }

  private async introduce(link: Link, role: Role, signal: AbortSignal): Promise<Meeting> {
    this.show(signal, { step: 'connecting' });
    const { wire, words, secret } = await this.shakeHands(link, signal, (wire) =>
      agreeOnKeys(wire, role, this.setup),
    );
    const stop = this.setup.clock.after(CONFIRM_MS, () => wire.end('unconfirmed'));
    try {
      const confirmed = new Promise<boolean>((resolve) => (this.answer = resolve));
      this.show(signal, { step: 'checking', words, isConfirmed: false });
      const withClasses = await Promise.race([confirmed, wire.ended]);
      if (typeof withClasses === 'string') throw new SyncError(withClasses);
      this.show(signal, { step: 'checking', words, isConfirmed: true });
      const { id, name, withClasses: there } = await this.swapNames(wire, withClasses);
      const device = { id, name, secret, role, withClasses, syncedAt: null };
      await this.setup.devices.remember(device);
      return { wire, device, wantsClasses: { here: withClasses, there } };
    } finally {
      stop();
    }
  }

  private recognise(link: Link, known: Device, signal: AbortSignal): Promise<Meeting> {
    return this.shakeHands(link, signal, async (wire) => {
      await agreeOnKeys(wire, known.role, this.setup, known.secret);
      const other = await this.swapNames(wire, known.withClasses);
      return { device: known, wantsClasses: { here: known.withClasses, there: other.withClasses } };
    });
  }
}
