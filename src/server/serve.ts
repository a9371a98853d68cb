import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { WebSocketServer } from 'ws';
import { BROKER_PATH, createBroker } from './broker';
import { limitConnections, LIMITS, RELAY_LIMITS } from './limits';
import { UsageError, type Options } from './options';
import { createRelay, RELAY_PATH } from './relay';
import { createSite } from './site';
import { routeSockets } from './sockets';
import { startStun } from './stun';

export interface Serving {
  port: number;
  warnings: string[];
}

/** Serves until the process ends: a PeerServer cannot be stopped any other way. */
export async function serve(root: string, options: Options): Promise<Serving> {
  if (!existsSync(join(root, 'index.html'))) {
    throw new UsageError(`There is no build in ${root}. Make one with: npm run build`);
  }
  const server = options.tls ? secureServer(options.tls) : createServer();
  // When a host is lost, a whole room dials in the same moment.
  server.listen({ port: options.port, host: options.host ?? undefined, backlog: 4096 });
  await once(server, 'listening').catch((error) => {
    throw explain(error, options);
  });
  // Such as running out of file descriptors, which costs only the connection that was arriving.
  server.on('error', () => {});
  limitConnections(server, LIMITS);
  const { port } = server.address() as AddressInfo;
  const warnings: string[] = [];
  let stunPort = options.iceServers.length === 0 && !options.turnSecret ? port : null;
  if (stunPort) {
    await startStun(port, options.host).catch(({ code }) => {
      stunPort = null;
      warnings.push(`No STUN on UDP port ${port} (${code}): players will need mDNS to connect.`);
    });
  }
  server.on('request', createSite(root, options, stunPort));
  const services = new Map<string, WebSocketServer>();
  if (!options.broker) services.set(options.base + BROKER_PATH, createBroker(server));
  if (options.socketRelay) services.set(options.base + RELAY_PATH, createRelay(RELAY_LIMITS));
  routeSockets(server, services);
  return { port, warnings };
}

function secureServer({ cert, key }: { cert: string; key: string }): Server {
  try {
    return createSecureServer({ cert: readFileSync(cert), key: readFileSync(key) });
  } catch (error) {
    throw new UsageError(
      `Cannot use --cert ${cert} with --key ${key}: ${(error as Error).message}`,
    );
  }
}

function explain(error: NodeJS.ErrnoException, { port, host }: Options): Error {
  switch (error.code) {
    case 'EADDRINUSE':
      return new UsageError(
        `Port ${port} is taken, perhaps by another Pixel Parlor. ` +
          `Stop that program, or choose another port with --port or PORT.`,
      );
    case 'EACCES':
      // Windows reserves whole ranges of ports, which may hold 8080.
      return new UsageError(
        `This user may not open port ${port}. Try --port ${port === 8080 ? 9000 : 8080}.`,
      );
    case 'EADDRNOTAVAIL':
    case 'EAFNOSUPPORT':
    case 'EINVAL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return new UsageError(`--host ${host} is not an address of this computer.`);
    default:
      return new UsageError(`Cannot listen on port ${port}: ${error.message}`);
  }
}
