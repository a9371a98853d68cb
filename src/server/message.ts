// PeerServer trusts what it is sent. It builds a string from `dst` in a timer, where an exception
// ends the process, and it closes the receiver's socket if a payload is too deep to serialize.

const MAX_ID_LENGTH = 256;
/** An offer has a dozen. This bounds both the depth and the memory of a parsed message. */
const MAX_VALUES = 100;
const ADDRESSED_TYPES: unknown[] = ['OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE'];

/** Whom a client's message is for, with null for the broker itself; or that it must be dropped. */
export function checkMessage(text: string): { to: string | null } | 'invalid' {
  let message: { type?: unknown; dst?: unknown } | null;
  try {
    message = JSON.parse(text);
  } catch {
    return 'invalid';
  }
  if (!message || hasTooManyValues(message)) return 'invalid';
  const { type, dst } = message;
  if (type === 'HEARTBEAT') return { to: null };
  return ADDRESSED_TYPES.includes(type) && isId(dst) ? { to: dst } : 'invalid';
}

export const isId = (id: unknown): id is string =>
  typeof id === 'string' && id.length > 0 && id.length <= MAX_ID_LENGTH;

function hasTooManyValues(message: unknown): boolean {
  const values = [message];
  // The loop also visits what it appends.
  for (const value of values) {
    if (typeof value !== 'object' || value === null) continue;
    for (const child of Object.values(value)) if (values.push(child) > MAX_VALUES) return true;
  }
  return false;
}
