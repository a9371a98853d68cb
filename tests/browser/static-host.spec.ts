import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import express from 'express';
import { CATALOGUE } from '../../src/modes/catalogue';
import { contentSecurityPolicy } from '../../src/server/site';
import {
  checkScreen,
  createRoom,
  expect,
  joinRoom,
  main,
  playShortMatch,
  SHORT_MODE,
  test,
} from './support';

test('dist/ plays from a plain static host, under the documented security policy', async ({
  openDevice,
  server,
}) => {
  expect(readFileSync('docs/hosting.md', 'utf8')).toContain(
    contentSecurityPolicy('https://0.peerjs.com/'),
  );
  const config = { broker: server.lanUrl };
  const site = express()
    .use((_request, response, next) => {
      response.set('Content-Security-Policy', contentSecurityPolicy(server.lanUrl));
      next();
    })
    .get('/some/path/config.json', (_request, response) => response.json(config))
    .get('/some/path/notes/', (_request, response) => response.send('Not the app'))
    .use('/some/path', express.static('dist'))
    .listen(0, '127.0.0.1');
  await once(site, 'listening');

  try {
    const baseURL = `http://127.0.0.1:${site.address().port}/some/path/`;
    const host = await openDevice({ context: { baseURL }, serviceWorker: true });
    const guest = await openDevice({ context: { baseURL } });
    const strays: string[] = [];
    for (const page of [host, guest]) {
      page.on(
        'request',
        (request) => request.url().includes(baseURL) || strays.push(request.url()),
      );
    }

    await joinRoom(guest, await createRoom(host, SHORT_MODE));
    await playShortMatch(host, [guest]);
    await checkScreen(guest, 'static-host');
    await host.evaluate(() => navigator.serviceWorker.ready);
    for (const { card } of CATALOGUE) {
      await guest.goto(`#/new/${card.id}`);
      await expect(main(guest)).toHaveAttribute('data-mode', card.id);
    }
    expect(strays).toEqual([]);

    await test.step('the worker leaves other files alone', async () => {
      await host.waitForFunction(() => navigator.serviceWorker.controller);
      expect(await host.evaluate(async () => (await fetch('notes/')).text())).toBe('Not the app');
    });
  } finally {
    site.close().closeAllConnections();
  }
});

test('a published site needs nothing but a command as its socket relay', async ({
  openDevice,
  server,
}) => {
  const site = express()
    .get('/:site/config.json', (_request, response) =>
      response.json({ broker: null, socketRelay: server.lanUrl }),
    )
    .use('/:site', express.static('dist'))
    .listen(0, '127.0.0.1');
  await once(site, 'listening');
  const open = (name: string) =>
    openDevice({
      context: { baseURL: `http://127.0.0.1:${site.address().port}/${name}/` },
      preferences: { 'quick-play-notice': true },
    });

  try {
    const pages = [await open('one'), await open('one')];
    await joinRoom(pages[1], await createRoom(pages[0], SHORT_MODE));

    await test.step('its public rooms are its own', async () => {
      const roles = [];
      for (const name of ['one', 'two', 'one']) {
        const page = await open(name);
        await page.goto('#/quick/pixel-battle');
        await expect(main(page)).toHaveAttribute('data-room', 'quick-pixel-battle-1');
        roles.push(await main(page).getAttribute('data-role'));
      }
      expect(roles).toEqual(['host', 'host', 'guest']);
    });
  } finally {
    site.close().closeAllConnections();
  }
});
