// A Vite plugin that puts src/app/preload.ts first in the page, with the names of the built files.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, transformWithOxc } from 'vite';
import { SOURCE } from './message-files.js';
import { hashOf } from './vite-languages.js';

const SCRIPT = join(SOURCE, 'app/preload.ts');

function filesIn(bundle) {
  const filesOf = (...names) =>
    Object.values(bundle)
      .filter(({ type, name }) => type === 'chunk' && names.includes(name))
      .flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata.importedCss]);
  return {
    dialling: filesOf('net', 'broker'),
    lobby: filesOf('room', 'pages'),
    messages: Object.keys(bundle)
      .find((file) => file.includes('/messages.lobby.en-'))
      .replace('.en-', '.*-'),
  };
}

export const preloadForInvitations = {
  name: 'preload-for-invitations',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    async handler(_, bundle) {
      const { code } = await transformWithOxc(readFileSync(SCRIPT, 'utf8'), SCRIPT);
      const files = JSON.stringify(filesIn(bundle));
      const source = minifySync('preload.js', `((FILES) => {${code}})(${files});`).code;
      const fileName = `${this.environment.config.build.assetsDir}/${hashOf(source)}.js`;
      this.emitFile({ type: 'asset', fileName, source });
      const page = bundle['index.html'];
      page.source = page.source.replace(
        '<script',
        `<script async src="./${fileName}"></script>\n    $&`,
      );
    },
  },
};
