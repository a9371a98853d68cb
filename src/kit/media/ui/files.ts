// Where a screen finds a photo or a recording: in memory, on the device, or in its room.
import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { readFile } from '../../../storage/files';
import type { FileId, MediaFile } from '../../../words/media';

type Source = (id: FileId) => Promise<MediaFile | undefined> | MediaFile | undefined;

const sources = signal<Source[]>([]);

/** Lets screens show files that are not stored, such as a draft's. Returns a function that ends that. */
export function offerFiles(source: Source): () => void {
  sources.value = [...sources.value, source];
  return () => void (sources.value = sources.value.filter((other) => other !== source));
}

/** Undefined if nobody has it. A room may take a while to deliver it. */
export async function findFile(id: FileId): Promise<MediaFile | undefined> {
  let file = await readFile(id);
  for (const source of sources.value) file ??= await source(id);
  return file;
}

/** An address for `<img>` or `<audio>`. Undefined while it is on its way, and null if it is missing. */
export function useFile(id: FileId | undefined): string | null | undefined {
  const [found, setFound] = useState<{ id: FileId; url: string | null }>();
  useEffect(() => {
    if (!id) return undefined;
    let isWanted = true;
    void findFile(id).then((file) => {
      const blob = file && new Blob([file.bytes as BlobPart], { type: file.type });
      if (isWanted) setFound({ id, url: blob ? URL.createObjectURL(blob) : null });
    });
    return () => void (isWanted = false);
  }, [id, sources.value]);
  // An address lasts until the next has taken its place on the screen.
  useEffect(() => () => void (found?.url && URL.revokeObjectURL(found.url)), [found]);
  return id && found?.id === id ? found.url : undefined;
}
