// The page's side of an open package: its notes, and the files that have been taken from it.
import { scalePhoto, type PhotoError } from '../../../../kit/media/ui/photo';
import { idOfFile } from '../../../../words/file-id';
import type { Attachment } from '../../../../words/import/anki/field';
import type { Taken } from '../../../../words/import/anki/reading';
import type { AnkiNote, PackageProblem } from '../../../../words/import/anki/types';
import {
  MAX_LIST_FILE_BYTES,
  MAX_SOUND_BYTES,
  MAX_SOURCE_BYTES,
  type FileId,
  type MediaFile,
  type MediaProblem,
} from '../../../../words/media';
import { readSound } from '../../../../words/read-sound';
import type { Reply, Request } from './anki-worker';

/** The next files are unpacked and loaded while one is scaled. */
const AT_ONCE = 4;

const keyOf = ({ kind, name }: Attachment): string => `${kind} ${name}`;

export class PackageReader {
  readonly files = new Map<FileId, MediaFile>();
  private readonly taken = new Map<string, Taken>();
  private readonly worker = new Worker(new URL('./anki-worker.ts', import.meta.url));

  open(file: Blob): Promise<AnkiNote[] | PackageProblem> {
    return new Promise((resolve) => {
      this.worker.onerror = () => resolve('not-loaded');
      void this.ask<AnkiNote[]>({ file }).then(resolve);
    });
  }

  close(): void {
    this.worker.terminate();
  }

  /** Only for what `take` has finished. */
  readonly lookUp = (attachment: Attachment): Taken => this.taken.get(keyOf(attachment))!;

  /** False as soon as they are more than a list may have. */
  async take(
    wanted: readonly Attachment[],
    signal: AbortSignal,
    onProgress: (done: number, total: number) => void,
  ): Promise<boolean> {
    const byKey = new Map(wanted.map((attachment) => [keyOf(attachment), attachment]));
    const queue = byKey.entries();
    const used = new Set<FileId>();
    let [done, bytes] = [0, 0];
    const work = async (): Promise<void> => {
      for (const [key, attachment] of queue) {
        if (signal.aborted || bytes > MAX_LIST_FILE_BYTES) return;
        if (!this.taken.has(key)) {
          onProgress(done, byKey.size);
          this.taken.set(key, this.keep(await this.convert(attachment)));
        }
        const taken = this.taken.get(key)!;
        if ('id' in taken && !used.has(taken.id)) {
          used.add(taken.id);
          bytes += this.files.get(taken.id)!.bytes.length;
        }
        done++;
      }
    };
    this.makeRoom(byKey);
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    return bytes <= MAX_LIST_FILE_BYTES;
  }

  /** What an earlier choice needed stays for an undo, until it would fill the memory. */
  private makeRoom(wanted: ReadonlyMap<string, Attachment>): void {
    const held = [...this.files.values()].reduce((sum, { bytes }) => sum + bytes.length, 0);
    if (held < MAX_LIST_FILE_BYTES / 2) return;
    for (const key of this.taken.keys()) if (!wanted.has(key)) this.taken.delete(key);
    const used = new Set([...this.taken.values()].map((taken) => 'id' in taken && taken.id));
    for (const id of this.files.keys()) if (!used.has(id)) this.files.delete(id);
  }

  private keep(file: MediaFile | MediaProblem | 'missing'): Taken {
    if (typeof file === 'string') return { fault: `media-${file}` };
    const id = idOfFile(file.bytes);
    this.files.set(id, file);
    return { id };
  }

  private async convert({ kind, name }: Attachment): Promise<MediaFile | MediaProblem | 'missing'> {
    const maxBytes = kind === 'sound' ? MAX_SOUND_BYTES : MAX_SOURCE_BYTES;
    const bytes = await this.ask<Uint8Array | undefined>({ name, maxBytes });
    if (!bytes) return 'missing';
    if (typeof bytes === 'string') return bytes === 'too-large' ? bytes : 'unreadable';
    if (kind === 'sound') return readSound(bytes);
    const type = /\.svg$|^data:image\/svg/i.test(name) ? 'image/svg+xml' : '';
    // For hundreds of pictures: WebP is a little smaller, but takes nine times as long to write.
    return scalePhoto(new Blob([bytes as BlobPart], { type }), 'image/jpeg').catch(
      ({ reason }: PhotoError) => reason,
    );
  }

  private ask<T extends Reply>(request: Request): Promise<T | PackageProblem> {
    const { port1, port2 } = new MessageChannel();
    this.worker.postMessage(request, [port2]);
    return new Promise((resolve) => {
      port1.onmessage = ({ data }) => {
        port1.close();
        resolve(data);
      };
    });
  }
}
