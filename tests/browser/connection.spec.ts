import {
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  main,
  runConnectionCheck,
  test,
} from './support';

test.use({ serverOptions: { separateBroker: true } });

test('the connection check says what works, and what to do', async ({ openDevice, server }) => {
  const page = await openDevice({ at: '#/settings' });
  expect(await runConnectionCheck(page)).toMatchObject({
    broker: 'good',
    local: 'good',
    socketRelay: 'idle',
    relay: 'idle',
    roundTrip: 'good',
  });
  await expect(main(page)).toContainText('one device cannot test that alone');
  await page.locator('[data-part]').last().scrollIntoViewIfNeeded();
  await checkScreen(page, 'connection-check');

  await server.stopBroker();
  expect(await runConnectionCheck(page)).toMatchObject({ broker: 'bad', roundTrip: 'good' });
  await expect(page.getByText('use “Pair a device”')).toBeVisible();

  await page.route('**/config.json', (route) => route.fulfill({ body: '{"broker":7}' }));
  expect(await runConnectionCheck(page)).toMatchObject({ broker: 'idle', stun: 'idle' });
  await expect(page.getByText('config.json: broker')).toBeVisible();
});

test('a damaged config.json is named as such, and mending it needs no reload', async ({
  openDevice,
}) => {
  const [host, guest] = [await openDevice(), await openDevice()];
  for (const page of [host, guest]) {
    await page.route('**/config.json', (route) => route.fulfill({ body: '{"broker":"./",}' }));
  }
  const code = await createRoom(host, 'pixel-battle');
  await expect(host.locator('[data-banner="bad-config"]')).toContainText('config.json');
  await checkScreen(host, 'lobby-bad-config');
  for (const address of ['#/quick', `#/join/${code}`]) {
    await guest.goto(address);
    await expect(main(guest)).toHaveAttribute('data-failure', 'bad-config');
    await expect(main(guest)).not.toContainText('broker');
  }
  await checkScreen(guest, 'door-bad-config');

  for (const page of [host, guest]) await page.unrouteAll();
  await expectPhase(guest, 'lobby');
});
