import {
  button,
  checkScreen,
  expect,
  expectPhase,
  expectPlayers,
  main,
  skipTimeUntil,
  test,
} from './support';

// Public rooms have the same codes in every test.
test.use({ serverOptions: {} });

const preferences = { 'quick-play-notice': true };

test('ten people who press at once end up together @long', async ({ openDevice }) => {
  const pages = [];
  while (pages.length < 10) pages.push(await openDevice({ at: '#/quick', preferences }));
  await Promise.all(pages.map((page) => page.getByRole('link', { name: /Pixel Battle/ }).click()));
  for (const page of pages) {
    await expectPlayers(page, 10);
    await expect(main(page)).toHaveAttribute('data-room', 'quick-pixel-battle-1');
    await expect(button(page, 'Start')).toHaveCount(0);
  }
});

test('two people who take any game meet, and vote on it', async ({ openDevice }) => {
  const pages = [
    await openDevice({ at: '#/quick', preferences }),
    await openDevice({ at: '#/quick', preferences }),
  ];
  for (const page of pages) await page.getByRole('link', { name: 'Any game' }).click();
  await expectPlayers(pages[0], 2);
  await pages[1].locator('.ballot button', { hasText: 'Wheels' }).click();
  await expect(main(pages[0])).toHaveAttribute('data-mode', 'wheels');
  await expect(pages[0].getByLabel('Say something')).toHaveCount(0);
  await checkScreen(pages[0], 'quick-ballot');
});

test('a notice comes first, a running room sends people on, and bots keep them company', async ({
  openDevice,
}) => {
  const first = await openDevice({ at: '#/quick/copy-cat' });
  await expect(main(first)).toContainText('not your network address');
  await checkScreen(first, 'quick-notice');
  await button(first, 'I understand').click();
  await expect(first.getByText('Waiting for 1 more player…')).toBeVisible();
  await checkScreen(first, 'quick-waiting');

  const second = await openDevice({ at: '#/quick/copy-cat', preferences });
  await expectPhase([first, second], /^(?!lobby)/);
  await second.reload();
  await expect(main(second)).toHaveAttribute('data-room', 'quick-copy-cat-1');

  const third = await openDevice({ at: '#/quick/copy-cat', preferences });
  await expect(main(third)).toHaveAttribute('data-room', 'quick-copy-cat-2');
  await button(third, 'Play with bots').click();
  await expectPhase(third, /^(?!lobby)/);
});

test('someone waiting alone moves to an earlier room that has become free', async ({
  openDevice,
}) => {
  const first = await openDevice({ at: '#/quick/copy-cat', preferences });
  await button(first, 'Play with bots').click();
  await expectPhase(first, /^(?!lobby)/);
  const second = await openDevice({ at: '#/quick/copy-cat', preferences });
  await expect(main(second)).toHaveAttribute('data-room', 'quick-copy-cat-2');
  await first.close();
  await expect(main(second)).toHaveAttribute('data-room', 'quick-copy-cat-1');
});

test('someone whose public host has vanished looks for another room', async ({ openDevice }) => {
  const first = await openDevice({ at: '#/quick/copy-cat', preferences });
  await expect(main(first)).toHaveAttribute('data-role', 'host');
  const second = await openDevice({ preferences });
  await second.clock.install();
  await second.goto('#/quick/copy-cat');
  await expectPhase([first, second], /^(?!lobby)/);
  await first.close();
  await skipTimeUntil(second, 15_000, second.getByText('Waiting for 1 more player…'));
  await expect(main(second)).toHaveAttribute('data-role', 'host');
});

test('strangers meet, return and hand over with no connection that could show an address', async ({
  openDevice,
}) => {
  const pages = await Promise.all([1, 2, 3].map(() => openDevice({ preferences })));
  const used = new Set();
  for (const page of pages) {
    page.on('websocket', (socket) => used.add(new URL(socket.url()).pathname));
    await page.exposeFunction('note', (what) => void used.add(what));
    await page.addInitScript(() => {
      // A connection looks for addresses from here on.
      RTCPeerConnection.prototype.setLocalDescription = () => window.note('WebRTC');
    });
    await page.goto('#/quick/pixel-battle');
    await expect(main(page)).toHaveAttribute('data-room', 'quick-pixel-battle-1');
  }
  const [host, ...guests] = pages;
  await guests[0].reload();
  for (const page of guests) await expect(page.locator('[data-standby]')).toBeAttached();
  await host.close();
  const roles = () => Promise.all(guests.map((page) => main(page).getAttribute('data-role')));
  await expect.poll(async () => (await roles()).sort()).toEqual(['guest', 'host']);
  expect([...used]).toEqual(['/socket-relay/1']);
});

for (const flag of ['--no-quick-play', '--no-socket-relay']) {
  test.describe(`with ${flag}`, () => {
    test.use({ serverOptions: { args: [flag] } });

    test('neither the home screen nor a link leads to quick play', async ({ openDevice }) => {
      const page = await openDevice({ at: '#/', preferences });
      await expect(page.getByRole('link', { name: 'Party night' })).toBeVisible();
      await expect(page.getByRole('link', { name: 'Quick play' })).toBeHidden();
      for (const address of ['#/quick/copy-cat', '#/join/quick-copy-cat-1']) {
        await page.goto('#/');
        await page.goto(address);
        await expect(page.getByRole('heading')).toHaveText('Quick play is switched off');
      }
    });
  });
}
