import { preference } from '../../../ui';
import { ownAddress } from '../../../shell/platform/config';

/** Where pupils can reach the app from home, if the teacher has named it. */
export const publishedAddress = preference('published-address', '');

const LOCAL_HOST =
  /^(127|10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+$|\.(local|localhost|lan|home|internal|home\.arpa|fritz\.box)$|^[^.]+$/;

export const isLocalAddress = (address: string): boolean =>
  LOCAL_HOST.test(new URL(address).hostname);

/** Null for text that is no web address. `https://` may be left out. */
export function readAddress(typed: string): string | null {
  try {
    const text = typed.trim();
    const url = new URL(/^\w+:\/\//.test(text) ? text : `https://${text}`);
    const isWeb = /^https?:$/.test(url.protocol) && !/\s/.test(text);
    return isWeb ? url.origin + url.pathname.replace(/(\/[^/.]+)$/, '$1/') : null;
  } catch {
    return null;
  }
}

export function homeworkAddress(): string {
  const own = ownAddress();
  return (isLocalAddress(own) && readAddress(publishedAddress.value)) || own;
}

/** The fragment of a shared list or of a pupil's progress, wherever the link in this text leads. */
export const fragmentIn = (text: string): string | undefined =>
  /#\/(list|progress)\/[\w-]+/.exec(text)?.[0];
