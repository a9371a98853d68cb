// A script of its own that arrives long before the app's. On a page that an invitation opened, it
// asks for what the way to the lobby needs. See scripts/vite-preload.js.

/** The build fills this in. */
declare const FILES: { dialling: string[]; lobby: string[]; messages: string };

function preload(href: string): Promise<unknown> {
  const kind = href.endsWith('.css') ? { rel: 'preload', as: 'style' } : { rel: 'modulepreload' };
  const link = Object.assign(document.createElement('link'), kind, { crossOrigin: '', href });
  document.head.append(link);
  return new Promise((done) => (link.onload = link.onerror = done));
}

// An offline copy has the files at hand.
if (/^#\/(join|tv)\//.test(location.hash) && !navigator.serviceWorker?.controller) {
  window.askedConfig = fetch('config.json', {
    cache: 'no-cache',
    signal: AbortSignal.timeout(8000),
  });
  // Calling the host takes longest, so the rest must not share the line with it.
  void Promise.allSettled([window.askedConfig, ...FILES.dialling.map(preload)]).then(() =>
    FILES.lobby.map(preload),
  );
  // By then the app has chosen its language.
  addEventListener('DOMContentLoaded', () =>
    preload(FILES.messages.replace('*', document.documentElement.lang)),
  );
}
