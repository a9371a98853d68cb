// What PeerJS says to a broker, at the sizes that browsers give it.
export const brokerAddress = (url: string, id: string) =>
  `${url.replace('http', 'ws')}peerjs?key=peerjs&id=${id}&token=t`;

const connection = { type: 'data', connectionId: 'dc_k3j2h1g0f9' };
const CANDIDATE = {
  candidate: 'candidate:1 1 udp 2113937151 10.0.0.2 50000 typ host'.padEnd(160),
  sdpMid: '0',
  sdpMLineIndex: 0,
  usernameFragment: 'abcd',
};

/** One side of a dial: a description and eight candidates. */
export function halfOfDial(type: 'OFFER' | 'ANSWER', dst: string) {
  const sdp = { type: type.toLowerCase(), sdp: 'v=0'.padEnd(700) };
  const options = type === 'OFFER' && { label: 'dc', reliable: true, serialization: 'raw' };
  return [
    { type, payload: { sdp, ...connection, ...options }, dst },
    ...Array(8).fill({ type: 'CANDIDATE', payload: { candidate: CANDIDATE, ...connection }, dst }),
  ];
}

/** The released app sends this to itself to learn that it has taken an id over. */
export const releasedEcho = (id: string) => ({
  type: 'CANDIDATE',
  dst: id,
  payload: { echo: 'g1x2y3z' },
});
