// Links signalled through a PeerServer. A null result means that the broker did not answer.
import { Peer, type DataConnection } from 'peerjs';
import type { Link, Registration, RegistrationListener } from '../room/link';
import { channelLink } from './channel';
import type { IceSource } from './ice';

export interface BrokerServer {
  url: string;
  ice: IceSource;
}

const REGISTER_MS = 7000;
const DIAL_MS = 11_000;
const ECHO_EVERY_MS = 150;
const CHECK_MS = 2000;
/** A page may hold only 500 connections, so callers that never arrive must not pile up. */
const MAX_ARRIVING = 200;

const CHANNEL = { reliable: true, serialization: 'raw' };

const peerId = (name: string) => `pixelparlor-${name}`;

export function randomName(): string {
  return crypto.getRandomValues(new BigUint64Array(2)).reduce((id, n) => id + n.toString(36), 'g');
}

function createPeer({ url }: BrokerServer, name: string, token: string): Peer {
  const { protocol, hostname, port, pathname, searchParams } = new URL(url);
  const secure = protocol === 'https:';
  return new Peer(peerId(name), {
    host: hostname,
    port: Number(port || (secure ? 443 : 80)),
    path: pathname,
    key: searchParams.get('key') ?? 'peerjs',
    secure,
    token: encodeURIComponent(token),
    // Replaced before each connection. Left out, it would name PeerJS's own servers.
    config: {},
  });
}

function linkOf(connection: DataConnection): Link {
  const { peerConnection, dataChannel } = connection;
  const link = channelLink(peerConnection, dataChannel, () => connection.close());
  // When PeerJS gives a connection up, not every browser tells its channel.
  connection.on('close', () => dataChannel.dispatchEvent(new Event('close')));
  return link;
}

/** Each dial has a socket of its own, and only until it ends, so none depends on another. */
export function dial(
  server: BrokerServer,
  code: string,
): Promise<Link | 'no-room' | 'unreachable' | null> {
  return new Promise((resolve) => {
    const peer = createPeer(server, randomName(), randomName());
    const configuring = server.ice.configuration();
    let connection: DataConnection | undefined;
    const answered = () => Boolean(connection?.peerConnection?.remoteDescription);
    const deadline = setTimeout(() => finish(connection ? 'unreachable' : null), DIAL_MS);

    function finish(result: Link | 'no-room' | 'unreachable' | null): void {
      clearTimeout(deadline);
      peer.removeAllListeners();
      connection?.removeAllListeners('error');
      if (result && typeof result === 'object') peer.disconnect();
      else peer.destroy();
      resolve(result);
    }

    peer.on('open', async () => {
      peer.options.config = await configuring;
      if (peer.disconnected) return;
      try {
        connection = peer.connect(peerId(code), CHANNEL);
      } catch {
        return finish('unreachable');
      }
      connection.on('open', () => finish(linkOf(connection!)));
      connection.on('error', () => finish('unreachable'));
    });
    peer.on('error', ({ type }) => type === 'peer-unavailable' && finish('no-room'));
    peer.on('disconnected', () => answered() || finish(null));
  });
}

export async function register(
  server: BrokerServer,
  code: string,
  token: string,
  listener: RegistrationListener,
): Promise<Registration | 'taken' | null> {
  const peer = createPeer(server, code, token);
  const arriving = new Set<DataConnection>();
  const turnAway = (connection: DataConnection) =>
    arriving.delete(connection) && connection.close();

  screenOffers(peer, peerId(code), server.ice);
  peer.on('call', (call) => call.close());
  peer.on('connection', (connection) => {
    if (connection.serialization !== 'raw' || !connection.reliable) return connection.close();
    if (arriving.size >= MAX_ARRIVING) turnAway(arriving.values().next().value!);
    arriving.add(connection);
    setTimeout(() => turnAway(connection), DIAL_MS);
    connection.on('open', () => arriving.delete(connection) && listener.link(linkOf(connection)));
  });

  const outcome = await claim(peer, peerId(code));
  if (outcome !== 'claimed') {
    peer.destroy();
    return outcome;
  }
  // PeerJS would destroy a peer that never saw `open`, and its links with it.
  peer.on('error', ({ type }) => type === 'server-error' && peer.disconnect());
  const stopRenewing = server.ice.keepFresh();
  peer.on('disconnected', () => {
    stopRenewing();
    listener.lost();
  });
  return {
    holds: () => hearsItself(peer, peerId(code), AbortSignal.timeout(CHECK_MS)),
    close() {
      stopRenewing();
      peer.removeAllListeners();
      peer.disconnect();
      arriving.forEach(turnAway);
    },
  };
}

/**
 * PeerJS answers an offer the moment it arrives. This makes it wait for a relay login that is still
 * good, and keeps the offers of `hearsItself` from it. It holds early candidates by itself.
 */
function screenOffers(peer: Peer, id: string, ice: IceSource): void {
  const [handle] = peer.socket.listeners('message');
  peer.socket.off('message', handle).on('message', async (message) => {
    if (message?.type === 'OFFER') {
      if (message.src === id) return;
      peer.options.config = await ice.configuration();
      if (peer.disconnected) return;
    }
    handle!(message);
  });
}

/** A broker that knows the token already hands the id over without a word, so `open` never fires. */
function claim(peer: Peer, id: string): Promise<'claimed' | 'taken' | null> {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const deadline = setTimeout(() => finish(null), REGISTER_MS);

    function finish(outcome: 'claimed' | 'taken' | null): void {
      clearTimeout(deadline);
      asking.abort();
      resolve(outcome);
    }

    void hearsItself(peer, id, asking.signal, ECHO_EVERY_MS).then(
      (heard) => heard && finish('claimed'),
    );
    peer.once('open', () => finish('claimed'));
    peer.on('error', ({ type }) => type === 'unavailable-id' && finish('taken'));
    peer.once('disconnected', () => finish(null));
  });
}

/**
 * A message to our own id that comes back proves that the broker gives this socket the id. It is an
 * offer, field for field as PeerJS sends one, since a broker may hang up on anything else. A socket
 * that is still opening drops what it is given, and needs `repeatMs`.
 */
function hearsItself(
  peer: Peer,
  id: string,
  until: AbortSignal,
  repeatMs?: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const asked = new Set<unknown>();
    const repeating = repeatMs && setInterval(ask, repeatMs);
    if (!repeating) void ask();

    async function ask(): Promise<void> {
      const sdp = await sampleOffer();
      if (!sdp || until.aborted) return;
      const connectionId = `dc_${randomName().slice(-11)}`;
      asked.add(connectionId);
      // The registration we replace may be about to time out.
      peer.socket.send({ type: 'HEARTBEAT' });
      peer.socket.send({
        type: 'OFFER',
        payload: { sdp, type: 'data', connectionId, label: connectionId, ...CHANNEL },
        dst: id,
      });
    }

    function hear(message?: { payload?: { connectionId?: unknown } }): void {
      if (asked.has(message?.payload?.connectionId)) finish(true);
    }

    function finish(heard: boolean): void {
      clearInterval(repeating);
      peer.socket.off('message', hear);
      resolve(heard);
    }

    peer.socket.on('message', hear);
    until.addEventListener('abort', () => finish(false));
  });
}

let sample: RTCSessionDescriptionInit | null = null;

/** A real description that nobody will answer. It is kept, since a page may make few connections. */
async function sampleOffer(): Promise<RTCSessionDescriptionInit | null> {
  if (sample) return sample;
  try {
    const connection = new RTCPeerConnection();
    connection.createDataChannel('sample');
    return (sample = await connection.createOffer().finally(() => connection.close()));
  } catch {
    return null;
  }
}
