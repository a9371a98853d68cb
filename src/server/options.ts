import { parseArgs } from 'node:util';

/** A mistake of the user's, shown without a stack. */
export class UsageError extends Error {}

export interface IceServer {
  urls: string;
  username?: string;
  credential?: string;
}

/** Relays that share a secret with us, and take the logins that we sign with it. */
export interface TurnSecret {
  urls: string[];
  secret: string;
  ttlSeconds: number;
}

export interface Options {
  port: number;
  /** Null listens on every address. */
  host: string | null;
  tls: { cert: string; key: string } | null;
  /** Starts and ends with a slash. */
  base: string;
  root: string | null;
  /** Null runs our own. */
  broker: string | null;
  /** With none of these and no `turnSecret`, we answer STUN ourselves. */
  iceServers: IceServer[];
  turnSecret: TurnSecret | null;
  socketRelay: boolean;
  relayOnly: boolean;
  inviteBase: string | null;
  quickPlay: boolean;
}

export const HELP = `Usage: pixel-parlor [options]

Serves Pixel Parlor, a PeerJS broker, a socket relay and a STUN answer on one port.

  --port NUMBER       TCP and UDP port; 0 picks a free one (default: $PORT, else 8080)
  --host ADDRESS      listen on this address only (default: all)
  --cert FILE         serve HTTPS with this PEM certificate
  --key FILE          and this private key
  --base PATH         serve under this path, such as /games/ (default: /)
  --invite-base URL   what invitations start with (default: the LAN address)
  --broker URL        use this PeerServer and run none
  --ice URL           use this ICE server and answer no STUN; can be repeated:
                        stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT
  --turn-secret TEXT  hand out logins that expire for each --ice turn:HOST:PORT;
                        coturn's static-auth-secret (default: $TURN_SECRET)
  --turn-ttl SECONDS  how long such a login lasts (default: 43200, which is 12 hours)
  --relay-only        send everything through a relay, which hides players' addresses
  --no-socket-relay   carry no games for devices that cannot reach each other
  --no-quick-play     switch public rooms off
  --root FOLDER       serve this build instead of the installed one
  -h, --help          show this text
  -v, --version       show the version`;

const text = { type: 'string' } as const;
const FLAGS = {
  port: text,
  host: text,
  cert: text,
  key: text,
  base: text,
  root: text,
  broker: text,
  'invite-base': text,
  ice: { type: 'string', multiple: true },
  'turn-secret': text,
  'turn-ttl': text,
  'relay-only': { type: 'boolean' },
  'no-socket-relay': { type: 'boolean' },
  'no-quick-play': { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

function readFlags(args: string[]) {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    throw new UsageError(`${(error as Error).message}\nSee pixel-parlor --help.`);
  }
}

export function readOptions(
  args: string[],
  envPort?: string,
  envSecret?: string,
): Options | 'help' | 'version' {
  const flags = readFlags(args);
  if (flags.help) return 'help';
  if (flags.version) return 'version';
  if (!flags.cert !== !flags.key) throw new UsageError('HTTPS needs both --cert and --key.');
  const iceServers = (flags.ice ?? []).map(readIceServer);
  const relayOnly = flags['relay-only'] ?? false;
  if (relayOnly && !iceServers.some(isTurn)) {
    throw new UsageError('--relay-only needs a TURN server: --ice turn:USER:PASSWORD@HOST:PORT');
  }
  return {
    port: readPort(flags.port ?? (envPort || '8080')),
    host: readHost(flags.host),
    tls: flags.cert && flags.key ? { cert: flags.cert, key: flags.key } : null,
    base: readBase(flags.base ?? '/'),
    root: flags.root ?? null,
    broker: readUrl('--broker', flags.broker),
    iceServers: iceServers.filter((server) => !lacksLogin(server)),
    turnSecret: readTurnSecret(iceServers, flags, envSecret),
    socketRelay: !flags['no-socket-relay'],
    relayOnly,
    inviteBase: readUrl('--invite-base', flags['invite-base']),
    quickPlay: !flags['no-quick-play'],
  };
}

const isTurn = ({ urls }: IceServer): boolean => urls.startsWith('turn');
const lacksLogin = (server: IceServer): boolean => isTurn(server) && !server.username;

function readTurnSecret(
  servers: IceServer[],
  flags: ReturnType<typeof readFlags>,
  envSecret?: string,
): TurnSecret | null {
  const { 'turn-secret': secret = envSecret, 'turn-ttl': ttl = '43200' } = flags;
  const urls = servers.filter(lacksLogin).map((server) => server.urls);
  if (urls.length === 0) {
    if (!('turn-secret' in flags || 'turn-ttl' in flags)) return null;
    throw new UsageError(
      '--turn-secret and --turn-ttl need a relay with no password: --ice turn:HOST:PORT',
    );
  }
  if (!secret) {
    throw new UsageError(
      'A relay needs a login: --ice turn:USER:PASSWORD@HOST:PORT, or --turn-secret.',
    );
  }
  if (!/^[1-9]\d{0,6}$/.test(ttl)) {
    throw new UsageError(`--turn-ttl must be a number of seconds from 1 to 9999999, not "${ttl}".`);
  }
  return { urls, secret, ttlSeconds: Number(ttl) };
}

function readPort(port: string): number {
  if (/^\d+$/.test(port) && Number(port) <= 65_535) return Number(port);
  throw new UsageError(`The port must be a number from 0 to 65535, not "${port}".`);
}

function readHost(host: string | undefined): string | null {
  if (!host || host === '0.0.0.0' || host === '::') return null;
  if (/^fe[89ab][\da-f]:|%/i.test(host)) {
    throw new UsageError(
      `--host ${host} is a link-local address, which browsers cannot open. ` +
        `Name this computer's LAN address, or leave --host out.`,
    );
  }
  return host;
}

function readBase(base: string): string {
  const parts = base.split('/').filter(Boolean);
  if (parts.every((part) => /^\w[\w.-]*$/.test(part))) return ['', ...parts, ''].join('/');
  throw new UsageError(`--base must be a plain path such as /games/, not "${base}".`);
}

function readUrl(flag: string, url: string | undefined): string | null {
  if (url === undefined) return null;
  if (/^https?:\/\//.test(url) && URL.canParse(url)) return new URL(url).href;
  throw new UsageError(`${flag} must be an http:// or https:// address, not "${url}".`);
}

const ICE_ADDRESS = String.raw`(?<host>[\w.-]+|\[[\da-fA-F:.]+\])(?::(?<port>\d+))?`;
const STUN_URL = new RegExp(`^(?<scheme>stuns?):(?<place>${ICE_ADDRESS})$`);
// The user is greedy: coturn's time-limited names contain a colon.
const TURN_URL = new RegExp(
  `^(?<scheme>turns?):(?:(?<username>.+):(?<credential>.+)@)?` +
    `(?<place>${ICE_ADDRESS}(?:\\?transport=(?:udp|tcp))?)$`,
);

/** Its errors never repeat the whole address, which may hold a password. */
function readIceServer(url: string): IceServer {
  const parts = (STUN_URL.exec(url) ?? TURN_URL.exec(url))?.groups;
  if (!parts)
    throw new UsageError(
      '--ice must be stun:HOST:PORT, turn:USER:PASSWORD@HOST:PORT or turn:HOST:PORT.',
    );
  const { scheme, username, credential, place, host, port } = parts;
  if (port && (Number(port) < 1 || Number(port) > 65_535)) {
    throw new UsageError(`The port in --ice must be from 1 to 65535, not ${port}.`);
  }
  if (!URL.canParse(`http://${host}`)) {
    throw new UsageError(`The host in --ice must be a name or an IP address, not "${host}".`);
  }
  return { urls: `${scheme}:${place}`, ...(username && { username, credential }) };
}
