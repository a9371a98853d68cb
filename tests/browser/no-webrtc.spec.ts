import {
  button,
  checkScreen,
  createRoom,
  expect,
  main,
  playShortMatch,
  runConnectionCheck,
  SHORT_MODE,
  test,
} from './support';

test('a browser without WebRTC is told so everywhere, and plays with bots', async ({
  openDevice,
}) => {
  const page = await openDevice();
  await page.addInitScript(
    () => delete window.RTCPeerConnection && delete window.webkitRTCPeerConnection,
  );

  await page.goto('#/join/ABCD');
  await expect(main(page)).toHaveAttribute('data-failure', 'no-webrtc');
  await expect(main(page)).not.toContainText(/Still trying|Pair/);
  await checkScreen(page, 'no-webrtc-join');
  await page.goto('#/pair');
  await expect(main(page)).toContainText(/Pair by QR code.*Lockdown Mode/);
  await checkScreen(page, 'no-webrtc-pair');
  await page.goto('#/quick/pixel-battle');
  await button(page, 'I understand').click();
  await expect(main(page)).toContainText('Lockdown Mode');
  await page.goto('#/settings');
  await runConnectionCheck(page);
  await expect(main(page)).toContainText('Lockdown Mode');

  await createRoom(page, SHORT_MODE);
  await expect(page.locator('[data-banner=no-webrtc]')).toBeVisible();
  await expect(button(page, 'Pair a device')).toBeHidden();
  await checkScreen(page, 'no-webrtc-lobby');
  await playShortMatch(page, []);
});
