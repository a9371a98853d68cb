// Tells a browser its own address (RFC 8489, Binding only). Browsers hide local addresses behind
// mDNS names, which many networks do not carry; with this answer they connect all the same.
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';

const HEADER_BYTES = 20;
const BINDING_REQUEST = 0x0001;
const BINDING_SUCCESS = 0x0101;
const XOR_MAPPED_ADDRESS = 0x0020;
const IPV4 = 0x0001;
const MAGIC_COOKIE = 0x2112a442;

/** Null for anything but a binding request. */
export function stunAnswer(request: Buffer, address: string, port: number): Buffer | null {
  const isBinding =
    request.length >= HEADER_BYTES &&
    request.readUInt16BE(0) === BINDING_REQUEST &&
    request.readUInt16BE(2) === request.length - HEADER_BYTES &&
    request.readUInt32BE(4) === MAGIC_COOKIE;
  if (!isBinding || port === 0) return null;

  const answer = Buffer.alloc(HEADER_BYTES + 12);
  answer.writeUInt16BE(BINDING_SUCCESS, 0);
  answer.writeUInt16BE(12, 2);
  request.copy(answer, 4, 4, HEADER_BYTES);
  answer.writeUInt16BE(XOR_MAPPED_ADDRESS, 20);
  answer.writeUInt16BE(8, 22);
  answer.writeUInt16BE(IPV4, 24);
  answer.writeUInt16BE(port ^ (MAGIC_COOKIE >>> 16), 26);
  answer.writeInt32BE(Buffer.from(address.split('.').map(Number)).readInt32BE() ^ MAGIC_COOKIE, 28);
  return answer;
}

export async function startStun(port: number, host: string | null): Promise<Socket> {
  const socket = createSocket('udp4');
  socket.on('message', (request, from) => {
    const answer = stunAnswer(request, from.address, from.port);
    // A lost answer is asked for again, so a failed send needs no more.
    if (answer) socket.send(answer, from.port, from.address, () => {});
  });
  await once(socket.bind(port, host ?? undefined), 'listening');
  // A failed read loses one request, and must not end the process.
  return socket.on('error', () => {});
}
