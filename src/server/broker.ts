import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import { WebSocketServer } from 'ws';

const PING_EVERY_MS = 4000;
/** A session description is about 1 kB. */
const MAX_MESSAGE_BYTES = 32_768;

/** Runs a PeerServer at `<base>peerjs`. Only its socket is offered: the app uses nothing else. */
export function attachBroker(server: Server, base: string): void {
  const broker = ExpressPeerServer(server, {
    path: base,
    // How long a dial waits for a reloading host before it hears "no such room".
    expire_timeout: 2000,
    cleanup_out_msgs: 250,
    // How long a device that fell silent keeps its room code.
    alive_timeout: 15_000,
    createWebSocketServer: (options) =>
      new WebSocketServer({ ...options, maxPayload: MAX_MESSAGE_BYTES }),
  });
  // Junk from one client, which must not end the process.
  broker.on('error', () => {});
  // A hidden tab's timers may run only once a minute, but its browser still answers pings.
  broker.on('connection', (client) => {
    const socket = client.getSocket()!;
    const pinging = setInterval(() => socket.ping(), PING_EVERY_MS);
    client.setLastPing(Date.now());
    socket.on('pong', () => client.getSocket() === socket && client.setLastPing(Date.now()));
    socket.on('close', () => clearInterval(pinging));
  });
  // PeerServer starts when it is mounted.
  express().use(broker);
}
