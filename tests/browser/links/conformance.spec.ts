// What src/room/platform/link.ts promises, asked of every link in the same words.
import { expect } from '../support';
import { test } from './fixture';

const LINKS = [
  { name: 'in-memory', network: 'memory', way: 'dialled' },
  { name: 'PeerJS', network: 'browser', way: 'dialled' },
  { name: 'direct', network: 'browser', way: 'direct' },
  { name: 'relayed', network: 'relay', way: 'dialled' },
  { name: 'relayed standby', network: 'relay', way: 'direct' },
  { name: 'moving', network: 'moving', way: 'dialled' },
  { name: 'standby', network: 'both', way: 'direct' },
];

for (const kind of LINKS) {
  test(`the ${kind.name} link keeps the contract`, async ({ rigPage: page }) => {
    let count = 0;
    const connect = () =>
      page.evaluateHandle(
        ({ network, way, code }) =>
          rig[way](rig.networks[network](), rig.networks[network](), code),
        { ...kind, code: `ROOM${count++}` },
      );

    await test.step('frames arrive whole and in order, both ways, up to the largest', async () => {
      const pair = await connect();
      const result = await pair.evaluate(async (links) => {
        const frames = Array.from({ length: 200 }, (_, index) =>
          new Uint8Array(index % 20 === 0 ? 16_384 : index).map((_, at) => at + index),
        );
        const heard = links.map(rig.record);
        for (const frame of frames) links.forEach((link) => link.send(frame));
        await rig.until(() => heard.every((list) => list.length >= frames.length));
        await rig.until(() => links.every((link) => link.backlog() === 0));
        return heard.map((list) => list.join(';') === frames.join(';'));
      });
      expect(result).toEqual([true, true]);
    });

    await test.step('a view into a larger buffer sends only itself', async () => {
      const pair = await connect();
      const heard = await pair.evaluate(async ([a, b]) => {
        const heard = rig.record(b);
        a.send(Uint8Array.of(1, 2, 3, 4).subarray(1, 3));
        await rig.until(() => heard[0]);
        return heard;
      });
      expect(heard).toEqual([[2, 3]]);
    });

    for (const closer of [0, 1]) {
      await test.step(`end ${closer} closes: all it sent arrives, then the close`, async () => {
        const pair = await connect();
        const result = await pair.evaluate(async (links, closer) => {
          const [own, other] = [links[closer], links[1 - closer]];
          const [here, there] = [own, other].map(rig.record);
          for (let sent = 0; sent < 50; sent++) own.send(new Uint8Array(16_000));
          own.close();
          own.send(Uint8Array.of(1));
          own.close();
          await rig.until(() => there.includes('closed'));
          other.send(Uint8Array.of(2));
          other.close();
          return { here, there: there.map((item) => (item === 'closed' ? item : item.length)) };
        }, closer);
        expect(result).toEqual({ here: [], there: [...Array(50).fill(16_000), 'closed'] });
      });
    }

    await test.step('a late listener gets what it missed', async () => {
      const pair = await connect();
      await pair.evaluate(([a]) => {
        a.send(Uint8Array.of(7));
        a.close();
      });
      // Another link's whole life gives these time to arrive.
      await (await connect()).evaluate((links) => rig.works(links));
      const heard = await pair.evaluate(async ([, b]) => {
        const heard = rig.record(b);
        await rig.until(() => heard.includes('closed'));
        return heard;
      });
      expect(heard).toEqual([[7], 'closed']);
    });
  });
}

for (const kind of ['memory', 'browser', 'relay', 'both']) {
  test(`the ${kind} network keeps the contract`, async ({ rigPage: page }) => {
    const make = await page.evaluateHandle((kind) => rig.networks[kind], kind);

    await test.step('a code belongs to its token, and a closed claim keeps its links', async () => {
      const result = await make.evaluate(async (make) => {
        const first = await rig.host(make(), 'CODE', 'a&b');
        const stranger = await rig.host(make(), 'CODE', 'a&c');
        const heir = await rig.host(make(), 'CODE', 'a&b');
        const links = await Promise.all([make().dial('CODE'), make().dial('CODE')]);
        await rig.until(() => heir.links.length === 2);
        heir.registration.close();
        const afterwards = await make().dial('CODE');
        const heard = heir.links.map(rig.record);
        links.forEach((link) => link.send(Uint8Array.of(1)));
        await rig.until(() => heard.every((list) => list[0]));
        const told = first.lost + first.links.length + heir.lost;
        return { stranger: stranger.registration, afterwards, heard, told };
      });
      expect(result).toEqual({
        stranger: 'taken',
        afterwards: 'no-room',
        heard: [[[1]], [[1]]],
        told: 0,
      });
    });

    await test.step('a handshake takes only its own codes, and can be cancelled', async () => {
      const result = await make.evaluate(async (make) => {
        const [offer, other] = [await make().offer(), await make().offer()];
        const answer = await make().answer(other.code);
        const attempts = await Promise.allSettled([
          offer.accept(answer.code),
          offer.accept(offer.code),
          offer.accept('nonsense'),
          make().answer(answer.code),
          make().answer(''),
        ]);
        [offer, other, answer].forEach((handshake) => handshake.cancel());
        return {
          attempts: attempts.map(({ status }) => status),
          links: await Promise.all([offer.link, answer.link]),
          longest: Math.max(offer.code.length, answer.code.length),
        };
      });
      expect(result.attempts).toEqual(Array(5).fill('rejected'));
      expect(result.links).toEqual([null, null]);
      if (kind === 'browser') expect(result.longest).toBeLessThanOrEqual(300);
    });
  });
}
