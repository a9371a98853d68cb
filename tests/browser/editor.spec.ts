import {
  changeSettings,
  checkScreen,
  createRoom,
  addBots,
  drawPicture,
  expect,
  expectPhase,
  SMALL_PICTURE,
  startMatch,
  test,
  type Page,
} from './support';

const rows = (...lines: string[]) => lines.join('').padEnd(64, '0');

async function openEditor(page: Page, drawSeconds: number) {
  await createRoom(page, 'copy-cat');
  await addBots(page, 1);
  await changeSettings(page, { memoriseSeconds: 2, drawSeconds, resultSeconds: 60 });
  await startMatch(page);
  await expectPhase(page, 'drawing');
  const canvas = page.locator('.pixel-canvas');
  const box = (await canvas.boundingBox())!;
  return {
    shows: (picture: string) => expect(canvas).toHaveAttribute('data-picture', picture),
    at: (column: number, row: number) => ({
      x: box.x + ((column + 0.5) * box.width) / 8,
      y: box.y + ((row + 0.5) * box.height) / 8,
    }),
    use: (name: string) => page.getByRole('button', { name, exact: true }).click(),
  };
}

test('the editor by mouse, keyboard and touch', async ({ openDevice }) => {
  const page = await openDevice({ context: { hasTouch: true } });
  const { shows, at, use } = await openEditor(page, 180);
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };

  await test.step('the keyboard works from the start, and a held key draws a line', async () => {
    await expect(page.getByRole('button', { name: 'Submit' })).toBeDisabled();
    await press('ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowUp', 'c');
    await page.keyboard.down('Space');
    await press('ArrowRight', 'ArrowRight');
    await page.keyboard.up('Space');
    await press('ArrowLeft', 'Delete');
    await shows(rows('00060600'));
    await press('Control+z');
    await shows(rows('00066600'));
    await press('Control+z');
    await shows(rows());
  });

  await test.step('one jump of the mouse leaves no gap, and is one step to undo', async () => {
    await page.getByRole('radio', { name: 'blue' }).click();
    await page.mouse.move(at(0, 1).x, at(0, 1).y);
    await page.mouse.down();
    await page.mouse.move(at(7, 1).x, at(7, 1).y);
    await page.mouse.up();
    await shows(rows('00000000', 'cccccccc'));
    await use('Undo');
    await shows(rows());
    await use('Redo');
    await shows(rows('00000000', 'cccccccc'));
  });

  await test.step('fill, mirror, eraser and clear', async () => {
    await page.getByRole('radio', { name: 'red' }).click();
    await use('Fill');
    await page.mouse.click(at(2, 0).x, at(2, 0).y);
    await shows(rows('55555555', 'cccccccc'));
    await use('Mirror');
    await page.getByRole('radio', { name: 'Eraser' }).click();
    await page.mouse.click(at(1, 1).x, at(1, 1).y);
    await shows(rows('55555555', 'c0cccc0c'));
    await page.reload();
    await expect(page.getByRole('radio', { name: 'Eraser' })).toBeChecked();
    await expect(page.getByRole('button', { name: 'Mirror' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    await use('Undo');
    await shows(rows('55555555', 'cccccccc'));
    await use('Redo');
    await use('Colour patterns');
    await checkScreen(page, 'editor-patterns');
    await use('Mirror');
    await use('Clear');
    await shows(rows());
    await use('Undo');
    await shows(rows('55555555', 'c0cccc0c'));
    await use('Clear');
    await use('Brush');
  });

  await test.step('a tap is a dot, a second finger is ignored, and a cancel keeps the ink', async () => {
    await page.touchscreen.tap(at(7, 0).x, at(7, 0).y);
    const device = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map((point, id) => ({ ...point, id })),
      });
    await touch('touchStart', at(0, 0));
    await touch('touchStart', at(0, 0), at(6, 6));
    await touch('touchMove', at(0, 2), at(4, 6));
    await shows(rows('50000005', '50000000', '50000000'));
    await touch('touchCancel');
    await page.touchscreen.tap(at(3, 2).x, at(3, 2).y);
    await shows(rows('50000005', '50000000', '50050000'));
  });

  await expect(page.getByRole('button', { name: 'Submit' })).toBeEnabled();
  await press('Control+Enter');
  await expectPhase(page, 'copycat-result');

  await test.step("the bot's copy can be kept as a favourite, and hidden by the owner", async () => {
    const botsCopy = page.locator('.copy-marked').last();
    await botsCopy.getByRole('button', { name: 'Favourite' }).click();
    await botsCopy.getByRole('button', { name: 'Hide for everyone' }).click();
    await expect(botsCopy.getByRole('img', { name: 'Hidden picture' })).toBeVisible();
    await page.goto('#/gallery');
    await expect(page.locator('.gallery-tile')).toHaveCount(2);
    await use('Favourites');
    await expect(page.locator('.gallery-tile')).toHaveCount(1);
  });
});

test('what is on the canvas counts when the time is up', async ({ openDevice }) => {
  const page = await openDevice();
  await openEditor(page, 12);
  await drawPicture(page, SMALL_PICTURE);
  await expectPhase(page, 'copycat-result');
  await expect(page.locator('.copy-marked .copy-details').first()).toHaveText(
    /\d+ wrong · 1[12](\.\d)? s/,
  );
});
