import {
  button,
  checkScreen,
  createRoom,
  expect,
  joinRoom,
  main,
  playShortMatch,
  runConnectionCheck,
  SHORT_MODE,
  test,
} from './support';

const removeWebRtc = () => delete window.RTCPeerConnection && delete window.webkitRTCPeerConnection;

test('a browser without WebRTC hosts and joins through the relay', async ({
  openDevice,
  server,
}) => {
  const [host, guest, other] = await Promise.all([1, 2, 3].map(() => openDevice({ lan: true })));
  for (const page of [host, guest]) await page.addInitScript(removeWebRtc);
  await host.goto('#/settings');
  expect(await runConnectionCheck(host)).toMatchObject({ socketRelay: 'good', roundTrip: 'bad' });
  await expect(main(host)).toContainText('games go through this site’s relay');

  const code = await createRoom(host, SHORT_MODE);
  await expect(button(host, 'Pair a device')).toBeHidden();
  for (const page of [guest, other]) await joinRoom(page, code);
  await playShortMatch(host, [guest, other]);

  const late = await openDevice();
  await late.addInitScript(removeWebRtc);
  await late.goto('#/join/CCCC');
  await expect(main(late)).toHaveAttribute('data-failure', 'no-room');
  await server.stop();
  await expect(main(late)).toHaveAttribute('data-failure', 'broker-down');
  await expect(main(late)).not.toContainText(/pair/i);
});

test.describe('on a site with no socket relay', () => {
  test.use({ serverOptions: { args: ['--no-socket-relay'] } });

  test('a browser without WebRTC is told so everywhere, and plays with bots', async ({
    openDevice,
  }) => {
    const page = await openDevice();
    await page.addInitScript(removeWebRtc);

    await page.goto('#/join/ABCD');
    await expect(main(page)).toHaveAttribute('data-failure', 'no-webrtc');
    await expect(main(page)).not.toContainText(/Still trying|Pair/);
    await checkScreen(page, 'no-webrtc-join');
    await page.goto('#/pair');
    await expect(main(page)).toContainText(/Pair by QR code.*Lockdown Mode/);
    await checkScreen(page, 'no-webrtc-pair');
    await page.goto('#/settings');
    await runConnectionCheck(page);
    await expect(main(page)).toContainText('Lockdown Mode');

    await createRoom(page, SHORT_MODE);
    await expect(page.locator('[data-banner=no-webrtc]')).toBeVisible();
    await expect(button(page, 'Pair a device')).toBeHidden();
    await checkScreen(page, 'no-webrtc-lobby');
    await playShortMatch(page, []);
  });
});
