import * as v from 'valibot';
import { readCopy, takeWorkerCopy, writeCopy } from './config-copy';

export interface Config {
  /** A PeerServer's absolute address, or null for none. */
  broker: string | null;
  /** The address of a `pixel-parlor` command that carries links over sockets. */
  socketRelay?: string | null;
  iceServers: RTCIceServer[];
  /** Hands out more servers, with a login that expires. */
  iceServersUrl?: string | null;
  /** All traffic goes through a relay, so players never learn each other's addresses. */
  relayOnly: boolean;
  /** The absolute address that invitations start with; append `#/join/CODE`. */
  inviteBase: string;
  /** False also where there is no relay to keep a player's address from strangers. */
  quickPlay: boolean;
  /** Set when config.json was of no use. No server is named then, but pairing still works. */
  problem: { is: 'unreadable' | 'invalid'; detail: string } | null;
}

const FETCH_TIMEOUT_MS = 8000;
/** Wi-Fi without internet lets a request hang, so a device that has a copy waits less. */
const REFRESH_TIMEOUT_MS = 2000;

const iceUrl = v.pipe(
  v.string(),
  v.regex(
    /^(stuns?|turns?):([\w.-]+|\[[\da-f:.]+\])(:\d{1,5})?(\?transport=(udp|tcp))?$/i,
    'Expected an address such as stun:host:3478 or turn:host:3478',
  ),
  v.check((url) => {
    const port = Number(/:(\d+)(\?|$)/.exec(url)?.[1] ?? 3478);
    return port >= 1 && port <= 65_535;
  }, 'Expected a port from 1 to 65535'),
);

export const IceServerSchema = v.pipe(
  v.object({
    urls: v.union([iceUrl, v.array(iceUrl)]),
    username: v.optional(v.string()),
    credential: v.optional(v.string()),
  }),
  v.check(
    (server) => !namesServer([server], 'turn') || Boolean(server.username && server.credential),
    'A TURN server needs a username and a credential',
  ),
);

function fileSchema(page: string) {
  const address = v.pipe(
    v.string(),
    v.check((text) => isWebAddress(text, page), 'Expected an http(s):// address, or ./'),
    v.transform((text) => new URL(text, page).href),
  );
  return v.pipe(
    v.strictObject({
      broker: v.nullable(address),
      socketRelay: v.nullish(address),
      iceServers: v.optional(v.array(IceServerSchema), []),
      iceServersUrl: v.nullish(address),
      relayOnly: v.optional(v.boolean(), false),
      inviteBase: v.nullish(address, './'),
      quickPlay: v.optional(v.boolean(), true),
    }),
    v.check(
      (file) => !file.relayOnly || hasTurn(file),
      'relayOnly needs a TURN server in iceServers, or iceServersUrl',
    ),
  );
}

const hasTurn = (file: Pick<Config, 'iceServers' | 'iceServersUrl'>): boolean =>
  !!file.iceServersUrl || namesServer(file.iceServers, 'turn');

function isWebAddress(text: string, page: string): boolean {
  try {
    return /^(https?:\/\/|\.{0,2}\/)/.test(text) && Boolean(new URL(text, page));
  } catch {
    return false;
  }
}

export function namesServer(servers: RTCIceServer[] = [], kind: 'stun' | 'turn'): boolean {
  return servers.flatMap(({ urls }) => urls).some((url) => url.toLowerCase().startsWith(kind));
}

export function withoutServers(page: string, problem: Config['problem']): Config {
  const inviteBase = new URL('./', page).href;
  return { broker: null, iceServers: [], relayOnly: false, inviteBase, quickPlay: false, problem };
}

export function describeIssue(issue: v.BaseIssue<unknown>): string {
  return [v.getDotPath(issue), issue.message].filter(Boolean).join(': ');
}

/** Reads the text of a config.json that lies beside `page`. */
export function parseConfig(text: string, page: string): Config {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return withoutServers(page, { is: 'invalid', detail: `config.json: ${String(error)}` });
  }
  const result = v.safeParse(fileSchema(page), json);
  if (result.success) {
    const file = result.output;
    file.quickPlay &&= !!file.socketRelay || hasTurn(file);
    return { ...file, problem: null };
  }
  const detail = `config.json: ${describeIssue(result.issues[0])}`;
  return withoutServers(page, { is: 'invalid', detail });
}

/**
 * Never rejects. Out of reach of its server, the app goes by the last good copy. `asked` is a request
 * for the file that is on its way already.
 */
export async function loadConfig(asked?: Promise<Response>): Promise<Config> {
  const url = new URL('config.json', document.baseURI).href;
  const inherited = await takeWorkerCopy(url);
  if (inherited) parseAndKeep(inherited, url);
  const copy = readCopy(url);
  try {
    const signal = AbortSignal.timeout(copy ? REFRESH_TIMEOUT_MS : FETCH_TIMEOUT_MS);
    const response = await (asked ?? fetch(url, { cache: 'no-cache', signal }));
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return parseAndKeep(await response.text(), url);
  } catch (error) {
    if (copy) return parseConfig(copy, url);
    return withoutServers(url, { is: 'unreadable', detail: `config.json: ${String(error)}` });
  }
}

function parseAndKeep(text: string, url: string): Config {
  const config = parseConfig(text, url);
  if (!config.problem) writeCopy(url, text);
  return config;
}
