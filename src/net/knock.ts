const PATIENCE_MS = 900;

/**
 * Whether a broker that was down is worth a socket again. Firefox holds back each new socket to a
 * server that has failed, for up to a minute, but lets plain requests through.
 */
export function mayBeBack(url: string): Promise<boolean> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return fetch(url, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal }).then(
    () => true,
    () => signal.aborted,
  );
}
