import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  joinRoom,
  startMatch,
  submitPicture,
  test,
} from './support';
import { accuracyText, differences, markedCells, partOf, watchReferences } from './support/copying';

test('a duel with a reload, a tie on speed, a rematch and a spectator', async ({ openDevice }) => {
  const [host, guest, tv] = [
    await openDevice({ name: 'Mia' }),
    await openDevice({ name: 'Jonas', language: 'de' }),
    await openDevice({ size: 'tv' }),
  ];
  const references = await watchReferences(host);
  const code = await createRoom(host, 'copy-cat');
  await joinRoom(guest, code);
  await joinRoom(tv, code, 'tv');
  await changeSettings(host, {
    memoriseSeconds: 2,
    drawSeconds: 180,
    resultSeconds: 7,
    rematchSeconds: 60,
  });
  await startMatch(host);
  await checkScreen(host, 'copy-cat-countdown');
  const reference = await references.number(1);
  await checkScreen(guest, 'copy-cat-memorize');

  await expectPhase([host, guest, tv], 'drawing');
  const copy = partOf(reference, 6);
  await drawPicture(guest, copy);
  await guest.reload();
  await expect(guest.locator('.pixel-canvas')).toHaveAttribute('data-picture', copy);
  await drawPicture(host, copy);
  await checkScreen(guest, 'copy-cat-drawing');
  await submitPicture(guest);
  await expect(tv.getByText('1 of 2 done')).toBeVisible();
  await checkScreen(tv, 'copy-cat-watching');
  await submitPicture(host);

  await expectPhase(host, 'copycat-result');
  const [marked] = await Promise.all([
    markedCells(host),
    expect(host.locator('.copy-accuracy')).toHaveText(Array(2).fill(accuracyText(reference, copy))),
    expect(host.getByText('the faster copy wins')).toBeVisible(),
    expect(guest.getByRole('heading', { name: 'Die Runde geht an dich!' })).toBeVisible(),
    expect(tv.getByRole('heading', { name: 'Jonas wins the round' })).toBeVisible(),
  ]);
  expect(marked).toEqual(differences(reference, copy));
  await checkScreen(host, 'copy-cat-result');

  await expectPhase(host, 'copycat-rematch');
  await expect(host.locator('.duel-versus')).toHaveText('0 : 1');
  await checkScreen(guest, 'copy-cat-rematch');
  await host.getByRole('button', { name: 'Rematch' }).click();
  await guest.getByRole('button', { name: 'Revanche' }).click();

  const second = await references.number(2);
  await expectPhase([host, guest], 'drawing');
  await drawPicture(host, partOf(second, 6));
  await drawPicture(guest, partOf(second, 5));
  await submitPicture(guest);
  await submitPicture(host);
  await expectPhase(host, 'copycat-rematch');
  await expect(tv.locator('.duel-versus')).toHaveText('1 : 1');
  await guest.getByRole('button', { name: 'Nein, danke' }).click();
  await expectPhase([host, guest], 'lobby');

  await guest.goto('#/gallery');
  await expect(guest.locator('.gallery-tile')).toHaveCount(2);
});
