// Debian builds WebKit without WebRTC, so all of this goes through the socket relay.
import { allPlay, standBy } from '../../browser/recovery/battle';
import {
  changeSettings,
  createRoom,
  expect,
  expectPhase,
  expectPlayers,
  joinRoom,
  main,
} from '../../browser/support';
import { SHORT_MODE, SHORT_SETTINGS, startMatch } from '../../browser/support';
import { checkScreen, test } from './fixture';

const shown = (selector: string) => document.querySelector(selector) !== null;

test('WebKit hosts two Chromium guests', async ({ webkit, openDevice }) => {
  await webkit.goto('#/new/pixel-battle');
  const code = await webkit.until(
    () => document.querySelector('main[data-listing=listed]')?.dataset.room,
  );
  const guests = [await openDevice(), await openDevice()];
  for (const guest of guests) await joinRoom(guest, code);
  await webkit.until(shown, 'main[data-players="3"]');
  await checkScreen(webkit, 'lobby-with-guests');
  await webkit.tap('Add bot');
  await expectPlayers(guests[0], 4);
  await webkit.tap('Start');
  await expectPhase(guests, 'drawing', 60_000);
  await webkit.until(shown, 'main[data-role=host][data-phase=drawing]');
});

test('WebKit plays as a guest of Chromium, and stays through a handover', async ({
  webkit,
  openDevice,
}) => {
  const [host, guest] = [await openDevice(), await openDevice()];
  const code = await createRoom(host, SHORT_MODE);
  await webkit.goto(`#/join/${code}`);
  await expectPlayers(host, 2);
  await joinRoom(guest, code);
  await changeSettings(host, SHORT_SETTINGS);
  await startMatch(host);
  await webkit.until(shown, 'main[data-role=guest][data-phase=results]');

  await standBy([guest]);
  await webkit.until(shown, '[data-standby]');
  await host.close();
  await allPlay([guest], 1, 2);
  const seat = await main(guest).getAttribute('data-host');
  await webkit.until(shown, `main[data-status=in][data-host="${seat}"]`);
  expect(await webkit.evaluate(() => 'RTCPeerConnection' in window)).toBe(false);
});
