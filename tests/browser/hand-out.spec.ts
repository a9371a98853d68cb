import { randomBytes } from 'node:crypto';
import { idOfFile } from '../../src/words/file-id';
import { button, expect, joinRoom, main, readRecords, test, writeRecords } from './support';

/** It only begins like a JPEG file, since nothing here shows it. */
function photoOf(size: number) {
  const bytes = Buffer.concat([Buffer.from('ffd8ff', 'hex'), randomBytes(size)]);
  const value = { type: 'image/jpeg', data: bytes.toString('base64') };
  return { shelf: 'files', key: idOfFile(bytes), version: 1, value };
}

test('a hand-out brings the photos that fit to a latecomer, and says what stays behind', async ({
  openDevice,
}) => {
  const teacher = await openDevice({ at: '#/classes', size: 'smallTv' });
  const ada = await openDevice();
  const photos = Array.from({ length: 12 }, (_, at) => photoOf(95_000 + at));
  const rows = photos.map(({ key }, at) => [
    { text: '', picture: { kind: 'photo', file: key } },
    `Tier ${at}`,
  ]);
  const value = { id: 'k', name: 'Tiere', languages: [null, 'de'], rows, savedAt: 1 };
  await writeRecords(teacher, [...photos, { shelf: 'lists', key: 'k', version: 2, value }]);
  await teacher.getByLabel('Name of the class').fill('7b');
  await teacher.getByLabel('Pupils, one to a line').fill('Ada');
  await button(teacher, 'Save class').click();
  await button(teacher, 'Start a lesson').click();
  await expect(main(teacher)).toHaveAttribute('data-listing', 'listed');
  await button(teacher, /^Class: /).click();
  await teacher.getByLabel('List for the lesson').selectOption({ label: 'Tiere' });
  await button(teacher, 'Send to everyone in the room').click();
  await expect(teacher.getByText(/Left behind: 1 of 12 .* 1 row .*“Share”/)).toBeVisible();

  await joinRoom(ada, (await main(teacher).getAttribute('data-room'))!);
  await button(ada, 'Ada').click();
  await button(ada, 'I am Ada').click();
  await expect(ada.getByText('“Tiere” is in your word lists.')).toBeVisible();
  const [kept] = await readRecords(ada, 'lists');
  expect(kept.value).toMatchObject({ rows: rows.slice(0, 11), lacksFiles: true });
  expect(new Set(await readRecords(ada, 'files'))).toEqual(new Set(photos.slice(0, 11)));
});
