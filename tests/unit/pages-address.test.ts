import { expect, test } from 'vitest';
import { githubPages } from '../../scripts/pages-address.js';

test.each([
  ['https://github.com/Ada/Parlor.git', 'https://ada.github.io/Parlor/'],
  ['https://ada:token@github.com/ada/my.games/', 'https://ada.github.io/my.games/'],
  ['git@github.com:ada/parlor.git', 'https://ada.github.io/parlor/'],
  ['git@github.com:1234/parlor.git', 'https://1234.github.io/parlor/'],
  ['ssh://git@ssh.github.com:443/ada/parlor.git', 'https://ada.github.io/parlor/'],
  ['git@github.com:Ada/ada.github.io.git', 'https://ada.github.io/'],
  ['https://github.com.example/ada/parlor.git', undefined],
  ['/srv/github.com/ada/parlor.git', undefined],
])('%s is served at %s', (remote, site) => {
  expect(githubPages(remote)?.site).toBe(site);
});
