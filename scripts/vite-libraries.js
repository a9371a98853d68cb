// Vite plugins that leave out what a library would bring and the app has no use for.
import { normalizePath } from 'vite';

/** Gives imports that match `source` the module that `resolve` names. */
const redirect = (name, source, resolve) => ({
  name,
  apply: 'build',
  enforce: 'pre',
  resolveId: { filter: { id: source }, handler: resolve },
});

/**
 * Valibot is one file, which would bring the home screen every function that any page uses. So the
 * one module there that needs it gets a copy of its own, with only what it calls.
 */
const valibotForConfig = redirect('valibot-for-config', /^valibot$/, async function (source, from) {
  if (!normalizePath(from ?? '').endsWith('src/net/config.ts')) return null;
  const found = await this.resolve(source, from);
  return { ...found, id: `${found.id}?config` };
});

/** Half of PeerJS is webrtc-adapter, which mends only audio, video and browsers older than ours. */
const withoutAdapter = {
  ...redirect('without-webrtc-adapter', /^webrtc-adapter$/, () => '\0webrtc-adapter'),
  // PeerJS reads this, and bases nothing on it.
  load: {
    filter: { id: /^\0webrtc-adapter$/ },
    handler: () => 'export default { browserDetails: {} };',
  },
};

/** Markdown-it and htmlparser2 have a copy each of the same table of HTML's entities. */
const oneEntityTable = redirect('one-entity-table', /^entities($|\/)/, async function (source) {
  return this.resolve(source, (await this.resolve('htmlparser2')).id);
});

/** For a large sheet, it would wait for a worker made from a blob, which the security policy forbids. */
const workbookWithoutWorker = {
  name: 'workbook-without-worker',
  load: {
    filter: { id: /write-excel-file.*zipToArrayBuffer\.js$/ },
    handler: () =>
      `import zip from './zipToArrayBufferSync.js'; export default async (files) => zip(files);`,
  },
};

export const leanLibraries = [
  valibotForConfig,
  withoutAdapter,
  oneEntityTable,
  workbookWithoutWorker,
];
