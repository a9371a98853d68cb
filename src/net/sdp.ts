import { CANDIDATE_TYPES, type Candidate, type Signal } from './signal';

const TYPE_PREFERENCE = { host: 126, srflx: 100, relay: 0 };

/** Reads a candidate line. Null for TCP and for kinds that are never signalled. */
export function readCandidate(line: string): Candidate | null {
  const [, , protocol, , address, port, , name] = line.split(' ');
  const type = CANDIDATE_TYPES.find((known) => known === name);
  if (!type || !address || protocol?.toLowerCase() !== 'udp') return null;
  return { type, address, port: Number(port) };
}

export function readCredentials(sdp: string): Pick<Signal, 'ufrag' | 'password' | 'fingerprint'> {
  const field = (name: string) => {
    const value = new RegExp(`^a=${name}(\\S+)`, 'im').exec(sdp)?.[1];
    if (!value) throw new Error(`The browser's description has no ${name}`);
    return value;
  };
  return {
    ufrag: field('ice-ufrag:'),
    password: field('ice-pwd:'),
    fingerprint: field('fingerprint:sha-256 ').replaceAll(':', '').toLowerCase(),
  };
}

function writeCandidate({ type, address, port }: Candidate, index: number): string {
  const priority = TYPE_PREFERENCE[type] * 2 ** 24 + (0xffff - index) * 256 + 255;
  const related = type === 'host' ? '' : ' raddr 0.0.0.0 rport 0';
  return `a=candidate:${index + 1} 1 udp ${priority} ${address} ${port} typ ${type}${related}`;
}

export function writeDescription(signal: Signal): RTCSessionDescriptionInit {
  const lines = [
    'v=0',
    `o=- ${signal.id} 1 IN IP4 127.0.0.1`,
    's=-',
    't=0 0',
    'a=group:BUNDLE 0',
    'm=application 9 UDP/DTLS/SCTP webrtc-datachannel',
    'c=IN IP4 0.0.0.0',
    'a=mid:0',
    `a=ice-ufrag:${signal.ufrag}`,
    `a=ice-pwd:${signal.password}`,
    `a=fingerprint:sha-256 ${signal.fingerprint.toUpperCase().match(/../g)!.join(':')}`,
    // The answering side may wait minutes for its code to be read. Were it the one to start DTLS,
    // it would have given up by then.
    `a=setup:${signal.step === 'offer' ? 'active' : 'passive'}`,
    'a=sctp-port:5000',
    'a=max-message-size:262144',
    ...signal.candidates.map(writeCandidate),
  ];
  return { type: signal.step, sdp: lines.join('\r\n') + '\r\n' };
}
