import { download, toast } from '../../../ui';
import { t } from './messages';

/** Opens the device's share sheet. False if there is none for this data; a cancel counts as done. */
export async function share(data: ShareData): Promise<boolean> {
  if (!navigator.canShare?.(data)) return false;
  try {
    // eslint-disable-next-line floor/scripts -- It comes with `canShare`.
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError';
  }
}

/** Downloads the image, or with `'share'` first tries the share sheet. */
export async function offerImage(image: Promise<File>, way: 'save' | 'share'): Promise<void> {
  try {
    const file = await image;
    if (way === 'save' || !(await share({ files: [file] }))) download(file.name, file);
  } catch {
    toast(t.exportFailed, 'error');
  }
}
