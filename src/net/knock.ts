const PATIENCE_MS = 900;

/** A site's security policy may allow the broker's socket and nothing else. */
let isForbidden = false;
const noteViolation = ({ effectiveDirective }: SecurityPolicyViolationEvent): void => {
  isForbidden ||= effectiveDirective === 'connect-src';
};

/**
 * Whether a server that was down is worth a socket again. Firefox holds back each new socket to a
 * server that has failed, for up to a minute, but lets plain requests through.
 */
export async function mayBeBack(url: string): Promise<boolean> {
  if (isForbidden) return true;
  addEventListener('securitypolicyviolation', noteViolation);
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(url, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
    () => true,
    () => signal.aborted,
  );
}
