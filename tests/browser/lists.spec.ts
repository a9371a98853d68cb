import { readFileSync } from 'node:fs';
import { checkScreen, expect, test } from './support';
import { button, pickFile, previewRows } from './support/lists';

test('a pasted list is previewed, swapped, saved, edited, exported and deleted', async ({
  openDevice,
}) => {
  const page = await openDevice({ at: '#/lists' });
  const pairs = [
    ['key', 'der Schlüssel'],
    ['foot', 'der Fuß'],
    ['sum', '1+1'],
    ['picture', '<img src=x onerror=alert(1)>'],
  ];
  const field = page.getByLabel('Paste your words');
  await expect(field).toBeVisible();
  await checkScreen(page, 'lists-empty');
  await field.fill(['Week 12', ...pairs.map((pair) => pair.join(' - ')), 'forgotten'].join('\n'));
  await expect.poll(() => previewRows(page)).toEqual(pairs);
  await expect(page.getByText('Line 6: no separator between two words')).toBeVisible();
  await checkScreen(page, 'lists-preview');

  await button(page, 'Swap columns').click();
  await expect.poll(() => previewRows(page)).toEqual(pairs.map((pair) => pair.toReversed()));
  await button(page, 'Save list').click();
  await expect(page.getByText('Saved “Week 12”')).toBeVisible();
  await page.reload();

  await button(page, 'Edit: Week 12').click();
  await button(page, 'Add a word').click();
  await page.getByLabel('Term 5').fill('=SUM(A1)');
  await button(page, 'Save list').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Row 5 needs both' })).toBeVisible();
  await checkScreen(page, 'lists-editor');
  await page.getByLabel('Translation 5').fill('formula');
  await button(page, 'Save list').click();
  await expect(page.getByText('5 words')).toBeVisible();
  await checkScreen(page, 'lists-saved');

  const downloading = page.waitForEvent('download');
  await button(page, 'Export: Week 12').click();
  const exported = readFileSync(await (await downloading).path());
  expect(exported.toString()).toContain(`"'=SUM(A1)","formula"`);
  await pickFile(page, 'again.csv', exported);
  await expect
    .poll(() => previewRows(page))
    .toEqual([...pairs.map((pair) => pair.toReversed()), ['=SUM(A1)', 'formula']]);

  await button(page, 'Delete: Week 12').click();
  await button(page, 'Delete').click();
  await expect(button(page, 'Edit: Week 12')).toBeHidden();
});

test('an ambiguous file asks, and other files are told what to do', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/lists', language: 'de' });
  const alert = (hasText: string) =>
    expect(page.getByRole('alert').filter({ hasText })).toBeVisible();
  const text =
    'Englisch;Deutsch;Französisch\r\nkey;Schlüssel;clé\r\nfoot;Fuß;pied\r\nsummer;Sommer;été\r\nboy;Junge;garçon\r\n';
  await pickFile(page, 'Woche 3.csv', Buffer.from(text, 'latin1'));
  await alert('Akzente');
  await page.getByLabel('Kodierung').selectOption('windows-1252');
  await alert('mehr als zwei Spalten');
  await expect(button(page, 'Liste speichern')).toBeDisabled();
  await checkScreen(page, 'lists-question');
  await page.getByLabel('Übersetzung').selectOption('2');
  await expect.poll(() => previewRows(page)).toContainEqual(['boy', 'garçon']);
  await button(page, 'Liste speichern').click();
  await expect(page.getByRole('heading', { name: 'Woche 3', exact: true })).toBeVisible();

  await pickFile(page, 'words.xlsx', Buffer.from('PK\x03\x04 xl/workbook.xml'));
  await alert('Speichern unter');
  await pickFile(page, 'deck.apkg', Buffer.alloc(6_000_000));
  await alert('Anki-Paket');
  await pickFile(page, 'huge.csv', Buffer.alloc(6_000_000, 'a,b\n'));
  await alert('5 MB');
  await pickFile(page, 'short.csv', Buffer.from('a,b\nc,d'));
  await alert('mindestens 4');
  await expect(button(page, 'Liste speichern')).toBeDisabled();

  await pickFile(
    page,
    'full.csv',
    Buffer.from(Array.from({ length: 20_000 }, (_, n) => `w${n},t${n}\n`).join('')),
  );
  await button(page, 'Nächste Seite').click();
  await expect(page.getByText('201–400 von 20.000')).toBeVisible();
  await button(page, 'Liste speichern').click();
  await expect(button(page, 'Bearbeiten: full')).toBeVisible();
});
