// Links signalled through a PeerServer. A null result means that the broker did not answer.
import { Peer, type DataConnection } from 'peerjs';
import type { DialFailure, Link, Registration } from '../room/platform/link';
import { channelLink } from './channel';
import type { IceSource } from './ice';
import { randomName } from './random-name';
import { CHECK_MS, DIAL_MS, REGISTER_MS } from './calls/timing';

export interface BrokerServer {
  url: string;
  ice: IceSource;
}

export interface BrokerListener {
  heard(caller: string): void;
  link(caller: string, link: Link): void;
  lost(): void;
}

/** The socket takes two of a dial's eight round trips, so beyond this the dial outlasts its head start. */
const SLOW_SOCKET_MS = 150;
/** A new claim is mostly confirmed in less, and then needs no witness. */
const ASK_EVERY_MS = 400;
/** Longer than from one check of a claim to the next. */
const WITNESS_IDLE_MS = 15_000;
/** A page may hold only 500 connections, so callers that never arrive must not pile up. */
const MAX_ARRIVING = 200;

const CHANNEL = { reliable: true, serialization: 'raw' };

const peerId = (name: string) => `pixelparlor-${name}`;
const nameOf = (id: string) => id.slice(peerId('').length);
const WITNESS = 'witness-';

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
  // PeerJS would only log each frame there, at a cost that a host of 100 feels.
  dataChannel.onmessage = null;
  // When PeerJS gives a connection up, not every browser tells its channel.
  connection.on('close', () => dataChannel.dispatchEvent(new Event('close')));
  return link;
}

/** Each dial has a socket of its own, and only until it ends, so none depends on another. */
export function dial(
  server: BrokerServer,
  code: string,
  caller: string,
  stop: AbortSignal,
  isSlow: () => void,
): Promise<Link | DialFailure | null> {
  return new Promise((resolve) => {
    const peer = createPeer(server, caller, randomName());
    const configuring = server.ice.configuration();
    let connection: DataConnection | undefined;
    const answered = () => Boolean(connection?.peerConnection?.remoteDescription);
    const giveUp = () => finish(answered() ? 'no-route' : connection ? 'unreachable' : null);
    const deadline = setTimeout(giveUp, DIAL_MS);
    setTimeout(() => peer.open || isSlow(), SLOW_SOCKET_MS);
    stop.addEventListener('abort', giveUp);

    function finish(result: Link | DialFailure | null): void {
      clearTimeout(deadline);
      stop.removeEventListener('abort', giveUp);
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
      connection.on('error', giveUp);
    });
    peer.on('error', ({ type }) => type === 'peer-unavailable' && finish('no-room'));
    peer.on('disconnected', () => answered() || finish(null));
  });
}

export async function register(
  server: BrokerServer,
  code: string,
  token: string,
  listener: BrokerListener,
): Promise<Registration | 'taken' | null> {
  const peer = createPeer(server, code, token);
  const arriving = new Set<DataConnection>();
  const turnAway = (connection: DataConnection) =>
    arriving.delete(connection) && connection.close();

  screenOffers(peer, server.ice);
  peer.on('call', (call) => call.close());
  peer.on('connection', (connection) => {
    if (connection.serialization !== 'raw' || !connection.reliable) return connection.close();
    if (arriving.size >= MAX_ARRIVING) turnAway(arriving.values().next().value!);
    arriving.add(connection);
    const caller = nameOf(connection.peer);
    listener.heard(caller);
    setTimeout(() => turnAway(connection), DIAL_MS);
    connection.on(
      'open',
      () => arriving.delete(connection) && listener.link(caller, linkOf(connection)),
    );
  });

  const outcome = await claim(server, peer, peerId(code));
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
    holds: () => isReached(server, peer, peerId(code), AbortSignal.timeout(CHECK_MS)),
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
 * good, and keeps the offers of witnesses from it. It holds early candidates by itself.
 */
function screenOffers(peer: Peer, ice: IceSource): void {
  const [handle] = peer.socket.listeners('message');
  peer.socket.off('message', handle).on('message', async (message) => {
    if (message?.type === 'OFFER') {
      if (String(message.src).startsWith(peerId(WITNESS))) return;
      peer.options.config = await ice.configuration();
      if (peer.disconnected) return;
    }
    handle!(message);
  });
}

/** A broker that knows the token already hands the id over without a word, so `open` never fires. */
function claim(server: BrokerServer, peer: Peer, id: string): Promise<'claimed' | 'taken' | null> {
  return new Promise((resolve) => {
    const asking = new AbortController();
    const deadline = setTimeout(() => finish(null), REGISTER_MS);

    function finish(outcome: 'claimed' | 'taken' | null): void {
      clearTimeout(deadline);
      asking.abort();
      resolve(outcome);
    }

    void isReached(server, peer, id, asking.signal, ASK_EVERY_MS).then(
      (heard) => heard && finish('claimed'),
    );
    peer.once('open', () => finish('claimed'));
    peer.on('error', ({ type }) => type === 'unavailable-id' && finish('taken'));
    peer.once('disconnected', () => finish(null));
  });
}

interface Witness {
  peer: Peer;
  opened: Promise<unknown>;
  idle?: ReturnType<typeof setTimeout>;
}

const witnesses = new Map<string, Witness>();

/** A second socket, which the page's claims share: no broker promises a message back to its sender. */
function witnessAt(server: BrokerServer): Witness {
  let witness = witnesses.get(server.url);
  if (!witness || witness.peer.disconnected) {
    const peer = createPeer(server, WITNESS + randomName(), randomName());
    witness = { peer, opened: new Promise((opened) => peer.once('open', opened)) };
    witnesses.set(server.url, witness);
  }
  const { peer } = witness;
  clearTimeout(witness.idle);
  witness.idle = setTimeout(() => peer.destroy(), WITNESS_IDLE_MS);
  return witness;
}

/**
 * A message to the id that arrives proves that the broker gives this socket the id. It is an offer,
 * field for field as PeerJS sends one, since a broker may hang up on anything else. A claim that is
 * still on its way to the broker misses it, and needs `repeatMs`.
 */
function isReached(
  server: BrokerServer,
  peer: Peer,
  id: string,
  until: AbortSignal,
  repeatMs?: number,
): Promise<boolean> {
  return new Promise((resolve) => {
    const asked = new Set<unknown>();
    let witness: Witness | undefined;
    const repeating = repeatMs && setInterval(ask, repeatMs);
    if (!repeating) void ask();

    async function ask(): Promise<void> {
      // The registration we replace may be about to time out.
      peer.socket.send({ type: 'HEARTBEAT' });
      witness = witnessAt(server);
      const [sdp] = await Promise.all([sampleOffer(), witness.opened]);
      if (!sdp || until.aborted) return;
      const connectionId = `dc_${randomName().slice(-11)}`;
      asked.add(connectionId);
      witness.peer.socket.send({
        type: 'OFFER',
        payload: { sdp, type: 'data', connectionId, label: connectionId, ...CHANNEL },
        dst: id,
      });
    }

    function hear(message?: { payload?: { connectionId?: unknown } }): void {
      if (asked.has(message?.payload?.connectionId)) finish(true);
    }

    function giveUp(): void {
      // It may be the witness's socket that has died.
      if (asked.size > 0) witness?.peer.destroy();
      finish(false);
    }

    function finish(heard: boolean): void {
      clearInterval(repeating);
      peer.socket.off('message', hear);
      until.removeEventListener('abort', giveUp);
      resolve(heard);
    }

    peer.socket.on('message', hear);
    until.addEventListener('abort', giveUp);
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
