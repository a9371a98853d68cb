import type { Server } from 'node:http';
import type { WebSocketServer } from 'ws';

/** Hands each WebSocket to the service at its path. Left to itself, each would refuse the other's. */
export function routeSockets(server: Server, services: Map<string, WebSocketServer>): void {
  server.on('upgrade', (request, socket, head) => {
    const service = services.get(request.url!.split('?')[0]!);
    if (service) {
      service.handleUpgrade(request, socket, head, (ws) => service.emit('connection', ws, request));
      return;
    }
    socket.on('error', () => {});
    socket.end('HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n', () => socket.destroy());
  });
}
