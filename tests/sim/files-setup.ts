import { Random } from '../../src/engine';
import { idOfFile } from '../../src/words/file-id';

/** A list whose terms are photos of these sizes, and the device's store of them. */
export function photoList(sizes: number[], seed = 1) {
  const random = Random.from(seed);
  const photos = sizes.map((length) => ({
    type: 'image/webp',
    bytes: Uint8Array.from({ length }, () => random.int(0, 255)),
  }));
  const ids = photos.map(({ bytes }) => idOfFile(bytes));
  const rows = ids.map((file, at) => [
    { text: '', picture: { kind: 'photo', file } },
    `word ${at}`,
  ]);
  const stored = new Map(ids.map((id, at) => [id, photos[at]]));
  return {
    ids,
    stored,
    attach: { type: 'attach', attachment: { label: 'Photos', data: { rows } } },
  };
}

/** Gives a device's room what the device has stored, as the app does. */
export function supply(device, stored = new Map()) {
  device.watch((session) =>
    session.subscribe(({ files }) => files?.supplyFrom(async (id) => stored.get(id))),
  );
}
