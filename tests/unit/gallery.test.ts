import { expect, test } from 'vitest';
import * as gallery from '../../src/storage/gallery';
import { blob } from './pictures';

const title = { id: 'sprite:cat' };

test('a match does not bring back a deleted picture, but the player can', async () => {
  const artwork = { picture: blob(33, 'c').repeat(4), title };
  const kept = () => gallery.galleryShelf.value(artwork.picture);
  await gallery.keepOwnPicture(artwork);
  expect(await kept()).toMatchObject({ mine: true });
  await gallery.galleryShelf.remove(artwork.picture);
  await gallery.keepOwnPicture(artwork);
  expect(await kept()).toBeUndefined();
  await gallery.setFavourite(artwork, true);
  expect(await kept()).toMatchObject({ favourite: true });
});

test('a podium keeps its date, and stays deleted', async () => {
  const podium = { matchId: 'm', title, steps: [], keptAt: 1 };
  await gallery.keepPodium(podium);
  await gallery.keepPodium({ ...podium, keptAt: 2 });
  expect(await gallery.podiumShelf.value('m')).toEqual(podium);
  await gallery.podiumShelf.remove('m');
  await gallery.keepPodium(podium);
  expect(await gallery.podiumShelf.value('m')).toBeUndefined();
});

test('an own picture loses a title that has been hidden since, and keeps the rest', async () => {
  const picture = blob(20, 'd');
  await gallery.keepOwnPicture({ picture, title: { text: 'something rude' } });
  await gallery.setFavourite({ picture, title }, true);
  const before = await gallery.galleryShelf.value(picture);
  await gallery.keepOwnPicture({ picture, title });
  expect(await gallery.galleryShelf.value(picture)).toEqual({ ...before, title });
});
