// Links that need no broker: one code goes each way, by QR code or through the host.
import type { Handshake, Link, Offer } from '../room/platform/link';
import { channelLink } from './channel';
import { gather } from './gather';
import { readCredentials, writeDescription } from './sdp';
import { packSignal, unpackSignal, type Signal } from './signal';

export async function offer(rtc: RTCConfiguration): Promise<Offer> {
  const connection = new RTCPeerConnection(rtc);
  const id = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return {
    ...(await shakeHands(connection, rtc, id, null)),
    async accept(code) {
      const signal = unpackSignal(code);
      if (signal?.step !== 'answer' || signal.id !== id) throw new Error('Not our answer');
      await connection.setRemoteDescription(writeDescription(signal));
    },
  };
}

export async function answer(rtc: RTCConfiguration, code: string): Promise<Handshake> {
  const signal = unpackSignal(code);
  if (signal?.step !== 'offer') throw new Error('Not an offer');
  return shakeHands(new RTCPeerConnection(rtc), rtc, signal.id, signal);
}

/** Ignores ICE's verdict: a side that waits for its code to be read fails, and still connects. */
async function shakeHands(
  connection: RTCPeerConnection,
  rtc: RTCConfiguration,
  id: number,
  received: Signal | null,
): Promise<Handshake> {
  const channel = connection.createDataChannel('parlor', { negotiated: true, id: 0 });
  let settle: (link: Link | null) => void;
  let isOpen = false;
  const link = new Promise<Link | null>((resolve) => (settle = resolve));
  channel.onopen = () => {
    if (isOpen) return;
    isOpen = true;
    settle(channelLink(connection, channel, () => connection.close()));
  };

  function cancel(): void {
    if (isOpen) return;
    connection.close();
    settle(null);
  }

  try {
    if (received) await connection.setRemoteDescription(writeDescription(received));
    const candidates = await gather(connection, rtc);
    const credentials = readCredentials(connection.localDescription?.sdp ?? '');
    const step = received ? 'answer' : 'offer';
    return { code: packSignal({ step, id, ...credentials, candidates }), link, cancel };
  } catch (error) {
    cancel();
    throw error;
  }
}
