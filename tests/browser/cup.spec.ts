import {
  changeSettings,
  checkScreen,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  expectPlayers,
  inSettings,
  joinRoom,
  startMatch,
  submitPicture,
  test,
  type Page,
} from './support';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

test('CopyCat Cup: the bye predicts and watches, and a final without them is a walkover', async ({
  openDevice,
}) => {
  const tv = await openDevice({ size: 'tv' });
  const phones = [];
  for (const name of ['Ada', 'Bo', 'Cy']) phones.push(await openDevice({ name }));
  const [owner, ...guests] = phones;
  const code = await createRoom(owner, 'copy-cat-cup');
  await inSettings(owner, async () => {
    await expect(owner.locator('[data-setting=rematchSeconds]')).toBeHidden();
    await changeSettings(owner, { memoriseSeconds: 2, drawSeconds: 120 });
  });
  for (const guest of guests) await joinRoom(guest, code);
  await joinRoom(tv, code, 'tv');
  await expectPlayers(owner, 3);
  await startMatch(owner);

  const findBye = async () => {
    const texts = await Promise.all(phones.map((page) => page.locator('main').innerText()));
    return phones[texts.findIndex((text) => text.includes('You have a bye'))];
  };
  await expect.poll(findBye).toBeDefined();
  const bye = await findBye();
  const [first, second] = phones.filter((page) => page !== bye);
  await button(bye, /^Predict/)
    .first()
    .click();
  await expect(bye.locator('[aria-pressed=true]')).toHaveCount(1);
  await button(bye, /^Watch/).click();
  await expect(bye.locator('[data-table-phase=drawing]')).toBeVisible();
  await expect(tv.locator('[data-table-phase=drawing]')).toBeVisible();
  await expect(tv.getByRole('group', { name: 'Bracket' })).toContainText('Bye');

  // Neither the bracket nor the other's move takes the editor away.
  await drawPicture(first);
  const canvas = await first.locator('.editor .pixel-canvas').elementHandle();
  await button(first, 'Bracket').click();
  await checkScreen(first, 'cup-bracket');
  await first.keyboard.press('Escape');
  await drawPicture(second);
  await submitPicture(second);
  await checkScreen(first, 'cup-duel');
  expect(await canvas.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await submitPicture(first);

  await expect(second.locator('.cup-caption')).toContainText('You are through!');
  await expect(first.locator('.cup-caption')).toContainText('You are out');
  const [leaver, champion] = bye === owner ? [second, bye] : [bye, second];
  await button(leaver, 'Leave the room').click();
  await leaver.getByRole('dialog').getByRole('button', { name: 'Leave' }).click();
  await expectPhase(owner, 'draw');
  await button(owner, 'Play now').click();
  await expect(champion.getByRole('heading', { name: 'You win the cup!' })).toBeVisible();
  await checkScreen(tv, 'cup-results');
});
