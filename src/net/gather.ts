import { namesServer } from './config';
import { readCandidate } from './sdp';
import type { Candidate } from './signal';

const FIRST_CANDIDATE_MS = 8000;
/** After the first candidate. A browser would wait 40 s for a server that is out of reach. */
const STUN_MS = 1000;
const TURN_MS = 2500;
const STRAGGLERS_MS = 100;

/** Sets the local description and collects its candidates, one of each kind first. */
export function gather(connection: RTCPeerConnection, rtc: RTCConfiguration): Promise<Candidate[]> {
  const hasTurn = namesServer(rtc.iceServers, 'turn');
  const slowest = hasTurn ? 'relay' : 'srflx';
  const found: Candidate[] = [];

  return new Promise((resolve, reject) => {
    const finishIn = (delayMs: number) => setTimeout(() => resolve(mostVaried(found)), delayMs);
    finishIn(FIRST_CANDIDATE_MS);
    connection.onicecandidate = (event) => {
      if (!event.candidate) return resolve(mostVaried(found));
      const candidate = readCandidate(event.candidate.candidate);
      if (!candidate) return;
      if (found.push(candidate) === 1) finishIn(hasTurn ? TURN_MS : STUN_MS);
      if (candidate.type === slowest) finishIn(STRAGGLERS_MS);
    };
    connection.setLocalDescription().catch(reject);
  });
}

/** A laptop with many interfaces must not crowd the relay out of a code. */
function mostVaried(candidates: Candidate[]): Candidate[] {
  const kindOf = ({ type, address }: Candidate) => `${type} ${address.includes(':')}`;
  const rank = (candidate: Candidate) =>
    candidates.filter((other) => kindOf(other) === kindOf(candidate)).indexOf(candidate);
  return [...candidates].sort((a, b) => rank(a) - rank(b));
}
