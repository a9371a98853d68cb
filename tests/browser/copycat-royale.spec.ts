import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  joinRoom,
  SMALL_PICTURE,
  startMatch,
  submitPicture,
  test,
} from './support';
import { accuracyText, watchReferences } from './support/copying';
import { readRecords } from './support/storage';

test('four players, from their own pictures to the crown', async ({ openDevice }) => {
  const host = await openDevice({ name: 'Mia' });
  const references = await watchReferences(host);
  const code = await createRoom(host, 'copycat-royale');
  const guests = [];
  for (const name of ['Jonas', 'Ada', 'Kim']) {
    guests.push(await openDevice({ name }));
    await joinRoom(guests.at(-1), code);
  }
  const players = [host, ...guests];
  await changeSettings(host, {
    originalSeconds: 180,
    memoriseSeconds: 2,
    drawSeconds: 180,
    resultSeconds: 6,
    winnerSeconds: 8,
  });
  await startMatch(host);
  await checkScreen(host, 'royale-countdown');

  await expectPhase(players, 'royale-initial-drawing');
  await checkScreen(host, 'royale-initial-drawing');
  const originals = ['5', '6', '9', 'c'].map((digit) => digit.repeat(8).padEnd(64, '0'));
  await Promise.all(
    players.map(async (page, seat) => {
      await drawPicture(page, originals[seat]);
      await submitPicture(page);
    }),
  );

  // Kept at once, also by the last to hand in, whose screen has moved on.
  for (const page of players) await expect.poll(() => readRecords(page, 'gallery')).toHaveLength(1);

  // The first reference is by a player who is still in, and who therefore sits the round out.
  const first = await references.number(1);
  await checkScreen(host, 'royale-show-reference');
  const author = players[originals.indexOf(first)];
  const [loser, ...others] = players.filter((page) => page !== author);
  await expectPhase(players, 'royale-drawing');
  await expect(author.getByText('you are safe this round')).toBeVisible();
  await checkScreen(author, 'royale-sitting-out');
  await Promise.all(
    [loser, ...others].map(async (page) => {
      await drawPicture(page, page === loser ? SMALL_PICTURE : first);
      await submitPicture(page);
    }),
  );
  await Promise.all([
    expect(loser.getByRole('heading', { name: 'You are out: place 4' })).toBeVisible(),
    expect(loser.locator('.royale-cut + .royale-mine')).toContainText(
      accuracyText(first, SMALL_PICTURE),
    ),
    expect(loser.locator('.royale-mine .royale-place')).toHaveText('4'),
    expect(others[0].getByRole('heading', { name: 'You are through!' })).toBeVisible(),
  ]);
  await checkScreen(loser, 'royale-results');

  // The finale takes the picture of the player who is out, who can still play along.
  const second = await references.number(2);
  expect(second).toBe(originals[players.indexOf(loser)]);
  await expectPhase(players, 'royale-drawing');
  await loser.getByRole('button', { name: 'Play along' }).click();
  await drawPicture(loser, second);
  await checkScreen(loser, 'royale-playing-along');
  await Promise.all(
    [author, ...others].map(async (page, rank) => {
      await drawPicture(page, second.slice(0, 8 - rank).padEnd(64, '0'));
      await submitPicture(page);
    }),
  );
  await expect(loser.locator('.copy-marked')).toContainText(/Your practice.*100%/);

  const places = [...others, loser].map((page, at) =>
    expect(page.locator('.results-note')).toContainText(String(at + 2)),
  );
  await Promise.all([
    ...places,
    expect(author.getByRole('heading', { name: 'You win!' })).toBeVisible(),
  ]);
  await checkScreen(author, 'royale-winner');
  await expectPhase(players, 'lobby');

  await author.goto('#/gallery');
  await expect(author.locator('.gallery-tile strong')).toHaveText([
    'Royale copy',
    'Royale original',
  ]);
  await author.getByRole('button', { name: 'Podiums' }).click();
  const download = author.waitForEvent('download');
  await author.getByRole('button', { name: 'Save PNG' }).click();
  expect((await download).suggestedFilename()).toBe('pixel-parlor-podium-copycat-royale.png');
  await (await download).saveAs('test-results/screens/podium-card.png');
  await checkScreen(author, 'gallery-podiums');
});
