import * as v from 'valibot';
import { PhraseSchema, upgradePhrases, type Phrase } from '../engine';
import { paintedCount, type Picture } from '../pixels/picture';
import { AnyPictureSchema } from '../pixels/schema';
import { defineShelfOnDevice } from './shelf/basic-shelf';
import { orFalse } from './database/fault';
import { byParts } from './shelf/parts';
import { defineShelf, type Reader, type Reading, type Shelf } from './shelf';

/** A picture and what is said about it. */
export interface Artwork {
  picture: Picture;
  /** The prompt, or whatever else the picture was meant to show. */
  title: Phrase;
  /** The artist's name, where it is known. */
  author?: string;
}

/** Ms since 1970, in the range that a Date can hold. */
const DateSchema = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const KeptPictureSchema = v.object({
  picture: AnyPictureSchema,
  title: PhraseSchema,
  author: v.optional(v.string()),
  mine: v.boolean(),
  favourite: v.boolean(),
  keptAt: DateSchema,
});
export type KeptPicture = v.InferOutput<typeof KeptPictureSchema>;

/** Keyed by the picture itself, so keeping one twice makes no second entry. */
export const galleryShelf = defineShelf({
  name: 'gallery',
  version: 2,
  schema: KeptPictureSchema,
  upgrade: upgradePhrases,
  parts: byParts<KeptPicture>({
    settle: {
      mine: (all) => all.includes(true),
      favourite: (all) => all.includes(true),
      keptAt: (all) => Math.min(...all),
    },
  }),
  dateOf: ({ keptAt }) => keptAt,
});

/** Earlier releases marked deletions here, by shelf and key. */
const oldMarks = defineShelfOnDevice({
  name: 'gallery-deleted',
  version: 1,
  schema: DateSchema,
});

/** Turns those into the marks that every shelf has. */
export async function adoptOldMarks(): Promise<void> {
  for (const { key: address } of await oldMarks.atHand.list()) {
    const shelf = [galleryShelf, podiumShelf, chainShelf].find(({ name }) =>
      address.startsWith(`${name}/`),
    );
    const key = address.slice(address.indexOf('/') + 1);
    const reading = shelf && (await orFalse<Reading<unknown>>(shelf.get(key)));
    if (reading === false) return;
    if (reading?.status !== 'missing' || (await shelf!.remove(key))) await oldMarks.remove(address);
  }
}

/** A match offers its pictures and its podium whenever its page is opened, and must not bring them back. */
async function keepUnlessDeleted<T>(
  shelf: Shelf<T>,
  key: string,
  change: (old: T | undefined) => T | undefined,
): Promise<void> {
  await adoptOldMarks();
  await shelf.update(key, (old, wasDeleted) => (wasDeleted ? undefined : change(old)));
}

/** Safe to repeat: the item keeps its first date, and a deleted one is skipped. */
const keepLatest = <T extends { keptAt: number }>(
  shelf: Shelf<T>,
  key: string,
  item: T,
): Promise<void> =>
  keepUnlessDeleted(shelf, key, (old) => ({ ...item, keptAt: old?.keptAt ?? item.keptAt }));

const newEntry = ({ picture, title, author }: Artwork): KeptPicture => ({
  picture,
  title,
  ...(author && { author }),
  mine: false,
  favourite: false,
  keptAt: Date.now(),
});

/** Keeps a picture drawn on this device; an empty or deleted one is skipped. Safe to repeat. */
export async function keepOwnPicture(artwork: Artwork): Promise<void> {
  if (paintedCount(artwork.picture) === 0) return;
  await keepUnlessDeleted(galleryShelf, artwork.picture, (old) =>
    // Its title may be a line that has been hidden since.
    old?.mine
      ? { ...old, title: artwork.title }
      : { ...newEntry(artwork), favourite: old?.favourite ?? false, mine: true },
  );
}

export const isFavourite = async (picture: Picture): Promise<boolean> =>
  (await galleryShelf.atHand.value(picture))?.favourite ?? false;

/** Somebody else's picture stays only as long as it is a favourite. */
export async function setFavourite(artwork: Artwork, favourite: boolean): Promise<void> {
  const { picture } = artwork;
  const kept = await galleryShelf.atHand.value(picture);
  if (!favourite && kept && !kept.mine) await galleryShelf.remove(picture);
  else if (favourite || kept)
    await galleryShelf.update(picture, (old) => ({ ...(old ?? newEntry(artwork)), favourite }));
}

const KeptPodiumSchema = v.object({
  matchId: v.string(),
  title: PhraseSchema,
  /** Everyone in the first three places. A picture is null where there was none, or it was hidden. */
  steps: v.array(
    v.object({ place: v.number(), name: v.string(), picture: v.nullable(AnyPictureSchema) }),
  ),
  keptAt: DateSchema,
});
export type KeptPodium = v.InferOutput<typeof KeptPodiumSchema>;

/** Keyed by match. A results screen is short, so its card can also be made later from here. */
export const podiumShelf = defineShelf({
  name: 'podiums',
  version: 3,
  schema: KeptPodiumSchema,
  upgrade: upgradePhrases,
  dateOf: ({ keptAt }) => keptAt,
});

export async function keepPodium(podium: KeptPodium | null): Promise<void> {
  if (podium) await keepLatest(podiumShelf, podium.matchId, podium);
}

const KeptChainSchema = v.object({
  id: v.string(),
  title: PhraseSchema,
  /** A work is a picture or a line. */
  steps: v.array(v.object({ name: v.string(), work: v.union([AnyPictureSchema, PhraseSchema]) })),
  keptAt: DateSchema,
});
export type KeptChain = v.InferOutput<typeof KeptChainSchema>;

/** Pixel Telephone's chains, keyed by their id: the match and the chain's number in it. */
export const chainShelf = defineShelf({
  name: 'chains',
  version: 2,
  schema: KeptChainSchema,
  upgrade: upgradePhrases,
  dateOf: ({ keptAt }) => keptAt,
});

export const keepChain = (chain: KeptChain): Promise<void> =>
  keepLatest(chainShelf, chain.id, chain);

export interface Contents<T> {
  /** Newest first. */
  items: T[];
  /** Records that are damaged or from a newer version. They are left as they are. */
  unreadable: number;
}

export async function contentsOf<T extends { keptAt: number }>(
  shelf: Reader<T>,
): Promise<Contents<T>> {
  const readings = await shelf.list();
  const items = readings.flatMap((reading) => (reading.status === 'ok' ? [reading.value] : []));
  items.sort((a, b) => b.keptAt - a.keptAt);
  return { items, unreadable: readings.length - items.length };
}
