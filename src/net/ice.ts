// The STUN and TURN servers for a new connection: config.json's own, and those that its
// `iceServersUrl` hands out with a login that expires.
import * as v from 'valibot';
import { describeIssue, IceServerSchema, type Config } from './config';

/** Shares of a login's lifetime. In between, it is still used while the next one is fetched. */
const RENEW_AT = 0.5;
const STALE_AT = 0.75;
/** For a login that does not say how long it lasts. Cloudflare's own example lasts a day. */
const UNKNOWN_LIFETIME_MS = 600_000;
/** Xirsys does not say either, and its logins are short unless they were asked to be long. */
const XIRSYS_LIFETIME_MS = 30_000;
/** After this a connection goes ahead with what there is: most need no relay. */
const PATIENCE_MS = 3000;
const FETCH_TIMEOUT_MS = 15_000;
const RETRY_MS = 3000;
const WATCH_EVERY_MS = 1000;

const ReplySchema = v.object({
  iceServers: v.pipe(v.array(IceServerSchema), v.nonEmpty('Expected at least one server')),
  ttl: v.nullish(v.pipe(v.union([v.number(), v.string()]), v.toNumber(), v.gtValue(0))),
});

/** `url` is the field's old name, which Xirsys uses unless it is asked for the new one. */
const withUrls = (server: { url?: unknown } | null): object => ({ urls: server?.url, ...server });

/** Some services add one to STUN addresses, for which browsers refuse the whole list. */
const withoutStunTransport = (server: RTCIceServer): RTCIceServer => ({
  ...server,
  urls: [server.urls].flat().map((url) => url.replace(/^(stun.*)\?.*/i, '$1')),
});

/** Reads each of the shapes in docs/hosting.md, and throws an error that names what is wrong. */
export function readIceReply(json: unknown): v.InferOutput<typeof ReplySchema> {
  const { v: wrapped, ...rest } = Object(json);
  if (typeof wrapped === 'string') throw new Error(wrapped);
  const { iceServers, ice_servers, uris, username, password, ttl } = { ...wrapped, ...rest };
  const servers =
    iceServers ?? ice_servers ?? (uris ? { urls: uris, username, credential: password } : json);
  const result = v.safeParse(ReplySchema, { iceServers: [servers].flat().map(withUrls), ttl });
  if (!result.success) throw new Error(describeIssue(result.issues[0]));
  return result.output;
}

/** The steady clock stops while a phone sleeps, and the date can be set back, so both are asked. */
function startStopwatch(): () => number {
  const [steady, date] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - date);
}

interface Login {
  servers: RTCIceServer[];
  lifetimeMs: number;
  /** The lifetime is not the service's word. */
  isGuess: boolean;
  ageMs(): number;
}

export class IceSource {
  /** What is wrong with `iceServersUrl`, until it has answered well. */
  problem: string | null;
  private login: Login | null = null;
  private renewal: Promise<void> | null = null;

  constructor(private readonly config: Pick<Config, 'iceServers' | 'iceServersUrl' | 'relayOnly'>) {
    this.problem = config.iceServersUrl ? 'iceServersUrl: No answer' : null;
  }

  /** Ends within 3 s, and never rejects. A stale login is kept until there is a better one. */
  async configuration(): Promise<RTCConfiguration> {
    const used = this.usedShare();
    const renewal = used >= RENEW_AT && this.renew();
    if (used >= STALE_AT) await renewal;
    return {
      iceServers: [...this.config.iceServers, ...(this.login?.servers ?? [])].map(
        withoutStunTransport,
      ),
      iceTransportPolicy: this.config.relayOnly ? 'relay' : 'all',
    };
  }

  /** For a device that may be called at any time. Renews until the returned function is called. */
  keepFresh(): () => void {
    void this.configuration();
    const watch = setInterval(
      () => this.login?.isGuess === false && this.configuration(),
      WATCH_EVERY_MS,
    );
    return () => clearInterval(watch);
  }

  private usedShare(): number {
    return this.login ? this.login.ageMs() / this.login.lifetimeMs : Infinity;
  }

  /** All who ask at once share one request, and one wait for it. */
  private renew(): Promise<void> | null {
    const url = this.config.iceServersUrl;
    if (!url) return null;
    return (this.renewal ??= new Promise((goAhead) => {
      setTimeout(goAhead, PATIENCE_MS);
      void this.fetchLogin(url)
        .then(
          () => (this.problem = this.renewal = null),
          (error: Error) => {
            this.problem = `iceServersUrl: ${error.message}`;
            setTimeout(() => (this.renewal = null), RETRY_MS);
          },
        )
        .then(() => goAhead());
    }));
  }

  private async fetchLogin(url: string): Promise<void> {
    const ageMs = startStopwatch();
    const signal = AbortSignal.timeout(FETCH_TIMEOUT_MS);
    const response = await fetch(url, { cache: 'no-store', signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    const reply = await response.json();
    const { iceServers, ttl } = readIceReply(reply);
    const guessMs = reply.v ? XIRSYS_LIFETIME_MS : UNKNOWN_LIFETIME_MS;
    this.login = {
      servers: iceServers,
      lifetimeMs: ttl ? ttl * 1000 : guessMs,
      isGuess: !ttl,
      ageMs,
    };
  }
}
