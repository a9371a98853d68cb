// A page that is left may be frozen in the back/forward cache. Safari freezes its open transactions
// with it, and they keep the database locked against every later page of the site.

let visit = new AbortController();

// Capturing, so that these run before the listeners that would start a write.
globalThis.addEventListener?.('pagehide', () => visit.abort(), true);
globalThis.addEventListener?.(
  'pageshow',
  () => {
    if (visit.signal.aborted) visit = new AbortController();
  },
  true,
);

/** Aborts at the next `pagehide`. Between that and `pageshow` it is aborted already. */
export const leaving = (): AbortSignal => visit.signal;

/** Resolves at once, unless the page has been left. */
export async function pageShown(): Promise<void> {
  if (!leaving().aborted) return;
  await new Promise((shown) => addEventListener('pageshow', shown, { once: true, capture: true }));
}
