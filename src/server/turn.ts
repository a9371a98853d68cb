import { createHmac, randomBytes } from 'node:crypto';
import type { IceServer, TurnSecret } from './options';

/**
 * A login for coturn's `use-auth-secret`: the name begins with the time at which it expires, and
 * the password is that name, signed with the secret that both servers know.
 */
export function mintIceServers({ urls, secret, ttlSeconds }: TurnSecret): {
  iceServers: IceServer[];
  ttl: number;
} {
  // coturn counts quotas by what follows the colon, so each device gets its own.
  const username = `${Math.ceil(Date.now() / 1000) + ttlSeconds}:${randomBytes(6).toString('hex')}`;
  const credential = createHmac('sha1', secret).update(username).digest('base64');
  return { iceServers: urls.map((url) => ({ urls: url, username, credential })), ttl: ttlSeconds };
}
