import type { Page } from '@playwright/test';

export const shownCode = async (page: Page) =>
  (await page.locator('[data-pair-code]').getAttribute('data-pair-code'))!;

export async function paste(page: Page, text: string) {
  const field = page.getByRole('textbox', { name: /^(Paste a code|Code einfügen)$/ });
  await field.fill(text);
  await field.press('Enter');
}

/** Runs in the page: a camera that sees whatever `holdUp` was last given, askew on a table. */
export function fakeCamera() {
  let picture: ImageBitmap | undefined;
  window.tracks = [];
  window.holdUp = async (bytes) =>
    (picture = await createImageBitmap(new Blob([new Uint8Array(bytes)])));
  navigator.mediaDevices.getUserMedia = async () => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 480 });
    const context = canvas.getContext('2d')!;
    const stream = canvas.captureStream();
    const filming = setInterval(() => {
      if (!stream.active) return clearInterval(filming);
      context.reset();
      context.fillStyle = '#765';
      context.fillRect(0, 0, 640, 480);
      context.translate(330, 235);
      context.rotate(0.12);
      context.filter = 'blur(0.6px) contrast(0.7)';
      if (picture) context.drawImage(picture, -190, -190, 380, 380);
    }, 200);
    window.tracks.push(...stream.getTracks());
    return stream;
  };
}

export async function holdUp(screen: Page, camera: Page, code = '[data-pair-code]') {
  const photo = await screen.locator(code).screenshot({ animations: 'disabled' });
  await camera.evaluate((bytes) => window.holdUp(bytes), [...photo]);
}
