// Whoever is only watching bots can skip ahead.
import { expect, test } from 'vitest';
import { loadRules } from '../../src/modes/catalogue';
import { startSolo } from '../../src/room';
import { runUntil, startMatch } from '../unit/table';
import { lobby, mode, pick } from './room-setup';
import { World } from './world';

const SKIP = { type: 'skip-ahead' };

async function withBots(id, people, settings = {}) {
  const room = await lobby(people, { modes: [await loadRules(id)], settings });
  for (let bots = 0; bots < 6; bots++)
    await room.devices[0].command({ type: 'add-bot', level: 'hard' });
  expect(await room.devices[0].command({ type: 'start' })).toBeNull();
  await room.time.run(500);
  return room;
}

test.each(['copycat-royale', 'copy-cat-cup', 'elimination', 'chain-link', 'zombie-pixel'])(
  'in %s a guest skips to the results once both people are out, and not before',
  async (id) => {
    const { time, devices } = await withBots(id, 2, id === 'zombie-pixel' ? { players: 30 } : {});
    const [host, guest] = devices;
    expect(await guest.command(SKIP)).toBe('late');
    // They do nothing, and so lose. With a bye in a cup they may have to skip twice.
    while (!guest.state.match.ending) {
      await time.until(() => guest.state.room.isLeftToBots, 600_000);
      const before = guest.session.now();
      // A zombie who stands still may be lying in wait.
      if (id === 'zombie-pixel') {
        expect(await host.command(SKIP)).toBe('others-must-ask');
        await time.run(200);
        expect(guest.state.match.ending).toBeNull();
      }
      expect(await guest.command(SKIP)).toBeNull();
      await time.run(1000);
      expect(guest.state.room.isLeftToBots).toBe(false);
      expect(guest.session.now() - before).toBeGreaterThan(2000);
    }
    await time.run(1000);
    expect(host.state.room.pause).toBeNull();
    const { winners, ranking } = host.state.match.ending;
    expect(ranking.length).toBeGreaterThanOrEqual(8);
    expect(winners).not.toContain(guest.state.me);
  },
);

test('a cup stops at the next duel of someone who had a bye', async () => {
  const cup = await loadRules('copy-cat-cup');
  const matches = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7, 8].map((seed) =>
      startMatch(cup, { people: 1, bots: ['easy', 'easy'], seed }),
    ),
  );
  const hasBye = ({ state }) => state.bracket[0].some(({ by, winner }) => by && winner === 0);
  expect(matches.map((match) => match.isLeftToBots)).toEqual(matches.map(hasBye));
  const match = matches.find(hasBye);
  runUntil(match, () => !match.isLeftToBots);
  expect([match.key, match.keySince]).toEqual(['draw:1', match.now]);
});

test('a watcher cannot skip the hunt of a zombie who stands still', async () => {
  const room = await lobby(2, { modes: [await loadRules('zombie-pixel')], settings: {} });
  const [player, watcher] = room.devices;
  await watcher.command({ type: 'watch', watching: true });
  await player.command({ type: 'settings', settings: { personFirst: true, players: 12 } });
  expect(await player.command({ type: 'start' })).toBeNull();
  await room.time.until(() => watcher.state.room.isLeftToBots, 60_000);
  expect(await watcher.command(SKIP)).toBe('others-must-ask');
  expect(await player.command(SKIP)).toBeNull();
});

test('a zombie who is still hunting is playing', async () => {
  const match = await startMatch(await loadRules('zombie-pixel'), {
    people: 1,
    bots: Array(11).fill('easy'),
    settings: { personFirst: true },
  });
  runUntil(match, () => match.isLeftToBots);
  expect(match.act(0, { type: 'step', direction: 0, input: 1 })).toBeNull();
  match.advance(match.now + 200);
  expect(match.isLeftToBots).toBe(false);
});

test('any game can be skipped by someone who watches bots play it, but not in a pause', async () => {
  const { time, devices } = await lobby(1);
  const [owner] = devices;
  await owner.command({ type: 'watch', watching: true });
  for (const level of ['easy', 'hard']) await owner.command({ type: 'add-bot', level });
  await owner.command({ type: 'start' });
  await owner.command({ type: 'pause', paused: true });
  expect(await owner.command(SKIP)).toBe('paused');
  await owner.command({ type: 'pause', paused: false });
  expect(owner.state.match.ending).toBeNull();
  expect(await owner.command(SKIP)).toBeNull();
  await time.run(20);
  expect(owner.state.match.ending.ranking).toHaveLength(2);
});

test('a game alone that is opened again at its results does not count the places down again', async () => {
  const world = new World([mode]);
  const [{ time }, device] = [world, world.addDevice()];
  let saved;
  const open = async (resume?) => {
    const options = { mode: mode.id, bots: ['easy', 'easy'], resume, profile: device.profile };
    const save = (snapshot) => (saved = snapshot);
    device.use(await time.result(startSolo(device.platform, { ...options, save })));
  };
  const reopen = async () => {
    await time.result(device.session.suspend());
    await open(saved);
  };
  await open();
  await reopen();
  await device.act(pick(1));
  await time.until(() => device.state.match.ending);
  expect(device.state.room.isRevealSkipped).toBe(false);
  await reopen();
  expect(device.state.room.isRevealSkipped).toBe(true);
});
