import * as v from 'valibot';
import type { Features } from '../model/feature';
import type { Parcel } from '../protocol/messages';
import { applyPatch } from '../protocol/patch';
import { unseal } from '../protocol/secrets';
import {
  readCheckpoint,
  withAttachment,
  type SavedRoom,
  type SealedAttachment,
} from './checkpoint';
import type { Disk } from './disk';

const CopySchema = v.object({
  /** Names the key, and the branch in it. */
  keyId: v.string(),
  /** A sealed checkpoint, then sealed patches to it. */
  parts: v.array(v.custom<Uint8Array>((part) => part instanceof Uint8Array)),
  attachment: v.nullable(v.string()),
});
type Copy = v.InferOutput<typeof CopySchema>;

type Base = Extract<Parcel, { part: 'base' }>;
type Patch = Extract<Parcel, { part: 'patch' }>;

export const keyIdOf = (branch: string, epoch: number): string => `${branch}/${epoch}`;

/** Keeps a sealed copy of the room on disk, which this device cannot open alone. */
export class Holder {
  copy: Copy | null = null;
  attachment: SealedAttachment | null = null;
  /** Patches overtake their base, which is bulk. The copy stays as it is until a run is whole. */
  private run: { stream: number; base: Base | null; patches: Patch[] } | null = null;
  private newAttachment: SealedAttachment | null = null;

  constructor(
    private readonly disk: Disk,
    private readonly features: Features,
  ) {}

  async load(): Promise<void> {
    const copy = await this.disk.read('copy');
    if (!v.is(CopySchema, copy)) return;
    this.attachment = await this.disk.readAttachment('copy', copy.attachment);
    this.copy = copy;
  }

  /** Streams are numbered within one connection. */
  reconnected(): void {
    this.run = null;
  }

  /** Resolves to how far the copy on disk has come, or to null if this parcel did not move it on. */
  async receive(parcel: Parcel): Promise<{ stream: number; revision: number } | null> {
    if (parcel.part === 'attachment') this.newAttachment = parcel;
    else {
      if (this.run?.stream !== parcel.stream)
        this.run = { stream: parcel.stream, base: null, patches: [] };
      if (parcel.part === 'base') this.run.base = parcel;
      else this.run.patches.push(parcel);
    }
    const { run } = this;
    if (!run?.base) return null;
    const { base, stream } = run;
    run.patches = run.patches.filter(({ revision }) => revision > base.revision);

    const steps = [base, ...run.patches];
    const last = steps.at(-1)!;
    const attachment = [this.attachment, this.newAttachment].find((a) => a?.id === last.attachment);
    if (last.attachment !== null && !attachment) return null;
    this.attachment = attachment ? { id: attachment.id, sealed: attachment.sealed } : null;
    const parts = steps.map(({ sealed }) => sealed);
    this.copy = { keyId: base.keyId, parts, attachment: last.attachment };
    const isKept = await this.disk.keep('copy', this.copy, this.attachment);
    return isKept && this.run === run ? { stream, revision: last.revision } : null;
  }

  /** Null for a wrong key or a damaged copy. */
  open(key: string): SavedRoom | null {
    try {
      const [base, ...patches] = this.copy!.parts.map((part) => unseal(key, part));
      const checkpoint = readCheckpoint(patches.reduce(applyPatch, base), this.features);
      return checkpoint && withAttachment(checkpoint, this.attachment);
    } catch {
      return null;
    }
  }

  forget(): void {
    if (this.copy) void this.disk.keep('copy', null);
    this.copy = this.run = this.attachment = this.newAttachment = null;
  }
}
