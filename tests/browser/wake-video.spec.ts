import { createRoom, expect, main, test } from './support';

const userAgent = 'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15';

test('an app installed on iOS 17 plays a video for as long as it is in a room', async ({
  openDevice,
}) => {
  const page = await openDevice({ context: { userAgent, hasTouch: true } });
  await page.addInitScript(() => (navigator.standalone = true));
  await createRoom(page, 'pixel-battle');
  const video = page.locator('video');
  await video.waitFor({ state: 'attached' });
  await main(page).getByRole('heading').first().click();
  // What WebKit asks of a video that keeps the display on, here past the file's own length.
  const state = await video.evaluate(async (element: HTMLVideoElement) => {
    for (let rewinds = 0; rewinds < 3; rewinds++)
      await new Promise((done) => element.addEventListener('seeked', done, { once: true }));
    const { paused, muted, loop, videoWidth, webkitAudioDecodedByteCount } = element;
    return {
      paused,
      muted,
      loop,
      hasPicture: videoWidth > 0,
      hasSound: webkitAudioDecodedByteCount > 0,
    };
  });
  expect(state).toEqual({
    paused: false,
    muted: false,
    loop: false,
    hasPicture: true,
    hasSound: true,
  });
  await page.goto('#/settings');
  await expect(video).toHaveCount(0);
});
