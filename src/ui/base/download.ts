import { undeliveredFile } from './undelivered';

/**
 * Whether the page is inside a chat or social app. Those drop a download without any sign, or open
 * it in place of the game, so only the user agent can tell.
 */
export function isInAppBrowser(agent: string, isInstalled: boolean): boolean {
  if (isInstalled) return false;
  const isBareAppleView = /iPhone|iPad/.test(agent) && !agent.includes('Safari/');
  return (
    isBareAppleView || /; wv\)|\b(FBAN|FB_IAB|Instagram|Snapchat|Line\/|MicroMessenger)/.test(agent)
  );
}

export function startDownload(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Offers data to the player as a file. False if that takes a further step from them. */
export function download(filename: string, data: BlobPart, type = 'text/plain'): boolean {
  const file = new File([data], filename.replace(/\p{Bidi_C}/gu, ''), {
    type: data instanceof Blob ? data.type : type,
  });
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  const canDownload = !isInAppBrowser(navigator.userAgent, isInstalled);
  if (canDownload) startDownload(file);
  else undeliveredFile.value = file;
  return canDownload;
}
