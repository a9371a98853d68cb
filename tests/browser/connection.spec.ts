import { checkScreen, expect, runConnectionCheck, test } from './support';

test.use({ serverOptions: { separateBroker: true } });

test('the connection check says what works, and what to do', async ({ openDevice, server }) => {
  const page = await openDevice({ at: '#/settings' });
  expect(await runConnectionCheck(page)).toMatchObject({
    broker: 'good',
    local: 'good',
    relay: 'idle',
    roundTrip: 'good',
  });
  await page.locator('[data-part]').last().scrollIntoViewIfNeeded();
  await checkScreen(page, 'connection-check');

  await server.stopBroker();
  expect(await runConnectionCheck(page)).toMatchObject({ broker: 'bad', roundTrip: 'good' });
  await expect(page.getByText('use “Pair a device”')).toBeVisible();

  await page.route('**/config.json', (route) => route.fulfill({ body: '{"broker":7}' }));
  expect(await runConnectionCheck(page)).toMatchObject({ broker: 'idle', stun: 'idle' });
  await expect(page.getByText('config.json: broker')).toBeVisible();
});
