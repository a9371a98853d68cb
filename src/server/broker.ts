import type { IncomingMessage, Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import { WebSocketServer } from 'ws';
import { guardedSocketClass } from './guarded-socket';
import { LIMITS } from './limits';
import { isId } from './message';

const PING_EVERY_MS = 4000;

export const BROKER_PATH = 'peerjs';

/** Runs a PeerServer. Only its socket is offered: the app uses nothing else. */
export function createBroker(server: Server): WebSocketServer {
  const registeredIds = new Set<string>();
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: LIMITS.messageBytes,
    autoPong: false,
    verifyClient: ({ req }: { req: IncomingMessage }) => namesValidId(req),
    WebSocket: guardedSocketClass(LIMITS, registeredIds),
  });
  const broker = ExpressPeerServer(server, {
    // How long a dial waits for a reloading host before it hears "no such room".
    expire_timeout: 2000,
    cleanup_out_msgs: 250,
    // How long a device that fell silent keeps its room code.
    alive_timeout: 15_000,
    concurrent_limit: LIMITS.connections,
    createWebSocketServer: () => sockets,
  });
  // One client's broken socket, which must not end the process.
  broker.on('error', () => {});
  broker.on('disconnect', (client) => registeredIds.delete(client.getId()));
  broker.on('connection', (client) => {
    registeredIds.add(client.getId());
    // A hidden tab's timers may run only once a minute, but its browser still answers pings.
    const socket = client.getSocket()!;
    const pinging = setInterval(() => socket.ping(), PING_EVERY_MS);
    client.setLastPing(Date.now());
    socket.on('pong', () => client.getSocket() === socket && client.setLastPing(Date.now()));
    socket.on('close', () => clearInterval(pinging));
  });
  // PeerServer starts when it is mounted.
  express().use(broker);
  return sockets;
}

function namesValidId({ url = '' }: IncomingMessage): boolean {
  return new URL(url, 'ws://broker').searchParams.getAll('id').every(isId);
}
