// A party night, and who runs it.
import { describe, expect, test } from 'vitest';
import { loadRules } from '../../src/modes/catalogue';
import { INTRO_MS } from '../../src/room/protocol/timing';
import { allPlay, knock, lobby, memberOf, mode, pick, pickOf, playing } from './room-setup';

const modes = [mode, ...['second', 'third'].map((id) => ({ ...mode, id }))];

/** Plays the room's game to its end. The devices pick these numbers, so the lowest wins. */
async function playGame({ time, devices }, numbers, runner = devices[0]) {
  expect(await runner.command({ type: 'start' })).toBeNull();
  await runner.command({ type: 'skip', what: 'intro' });
  await time.run(100);
  for (const [index, number] of numbers.entries()) await devices[index].act(pick(number));
  await time.until(() => devices.every(({ state }) => !state.room.playing), 700_000);
}

async function night(people, playlist = ['second', 'third']) {
  const room = await lobby(people, { modes });
  await room.devices[0].command({ type: 'playlist', modes: playlist });
  return { ...room, party: () => room.devices.at(-1).state.room.party };
}

test('everyone learns which of the mascot’s lines the host has heard, and no other content', async () => {
  const { time, devices } = await lobby(2, { modes });
  devices[0].played = ['scene:cat+cup', 'mascot:won:3'];
  await devices[0].command({ type: 'playlist', modes: ['second'] });
  await time.run(100);
  expect(devices[1].state.room.party.heard).toEqual(['mascot:won:3']);
});

test('party night adds up points across games and a handover', async () => {
  const { time, devices } = await lobby(3, { modes: [mode, { ...mode, id: 'second' }] });
  const [first, second, third] = devices;
  const game = async (owner, picks) => {
    await owner.command({ type: 'start' });
    await time.until(() => owner.isPlaying);
    for (const [device, number] of picks) await device.act(pick(number));
    await time.until(() => !second.state.room.playing);
  };
  await first.command({ type: 'playlist', modes: [mode.id, 'second'] });
  await game(first, [
    [first, 3],
    [second, 2],
    [third, 1],
  ]);
  expect(second.state.room.mode).toBe('second');
  await time.result(first.session.leave());
  await time.run(500);
  await game(second, [
    [second, 1],
    [third, 2],
  ]);
  expect(second.state.room.party).toMatchObject({
    played: 2,
    standings: [
      { seat: 2, place: 1, points: 17, gained: 7 },
      { seat: 1, place: 1, points: 17, gained: 10 },
      { seat: 0, place: 3, points: 5, gained: 0 },
    ],
  });
});

test('party night takes the settings that a mode prefers there, unless the owner has chosen', async () => {
  const loud = { kind: 'toggle', default: false };
  const modes = [{ ...mode, settings: { ...mode.settings, loud }, partySettings: { loud: true } }];
  const [owner] = (await lobby(2, { modes })).devices;
  await owner.command({ type: 'settings', settings: { seconds: 20 } });
  expect(owner.state.room.settings).toEqual({ seconds: 20, loud: false });
  await owner.command({ type: 'playlist', modes: [mode.id] });
  expect(owner.state.room.settings).toEqual({ seconds: 20, loud: true });
  await owner.command({ type: 'settings', settings: { loud: false } });
  expect(owner.state.room.settings.loud).toBe(false);
});

test('a title card holds the game back, and takes none of its time', async () => {
  const { time, devices } = await night(2);
  await devices[0].command({ type: 'start' });
  await time.run(INTRO_MS - 500);
  expect(devices[1].state.room.pause).toBe('intro');
  expect(await devices[1].act(pick(1))).toBe('paused');
  expect(await devices[1].command({ type: 'skip', what: 'intro' })).toBe('not-owner');
  await time.until(allPlay(devices), 1000);
  expect(devices[1].session.now()).toBeLessThan(200);
});

test('bots take points only from someone who plays alone', async () => {
  for (const [people, expected] of [
    [1, [0, 1, 2]],
    [2, [0, 1]],
  ]) {
    const room = await night(people);
    for (const level of ['easy', 'hard']) await room.devices[0].command({ type: 'add-bot', level });
    await playGame(room, [6, 5].slice(0, people));
    expect(
      room
        .party()
        .standings.map(({ seat }) => seat)
        .sort(),
    ).toEqual(expected);
    expect(room.party().standings[0].points).toBe(10);
  }
});

test('a game that nobody has won pays no points, and the night goes on', async () => {
  const room = await night(3, ['second', 'third', mode.id]);
  await playGame(room, [2, 2, 2]);
  expect(room.party()).toMatchObject({ played: 1, standings: [] });
  expect(room.devices[1].state.room.lastMatch.winners).toEqual([]);
  await playGame(room, [1, 2, 3]);
  await playGame(room, [4, 4, 4]);
  expect(room.party().standings).toMatchObject([10, 7, 5].map((points) => ({ points, gained: 0 })));
});

test('a setting passes to another game only if both say so', async () => {
  const choice = (more?) => ({
    kind: 'choice',
    default: '1',
    options: ['1', '2', '3'],
    ...more,
  });
  const inherited = choice({ inherits: true });
  const withSettings = (id, settings) => ({ ...mode, id, settings });
  const modes = [
    withSettings(mode.id, { rounds: choice(), topic: inherited, pace: choice(), size: inherited }),
    withSettings('second', { rounds: choice(), topic: inherited, pace: inherited, size: choice() }),
  ];
  const [owner] = (await lobby(2, { modes })).devices;
  await owner.command({
    type: 'settings',
    settings: { rounds: '2', topic: '2', pace: '2', size: '2' },
  });
  await owner.command({ type: 'mode', mode: 'second' });
  expect(owner.state.room.settings).toEqual({ rounds: '1', topic: '2', pace: '1', size: '1' });
  await owner.command({ type: 'settings', settings: { topic: '3' } });
  await owner.command({ type: 'mode', mode: mode.id });
  expect(owner.state.room.settings.topic).toBe('2');
});

test('the bot makes a move only for someone who is the only person in the room', async () => {
  for (const [people, refusal] of [
    [1, null],
    [2, 'not-owner'],
  ]) {
    const { time, devices } = await lobby(people);
    for (const level of ['easy', 'hard']) await devices[0].command({ type: 'add-bot', level });
    await devices[0].command({ type: 'start' });
    await time.until(allPlay(devices));
    expect(await devices[0].command({ type: 'stand-in' })).toBe(refusal);
    expect(pickOf(devices[0]) !== null).toBe(refusal === null);
  }
});

test('games can be added, reordered and skipped in mid-night, and the points stay', async () => {
  const room = await night(2);
  const [owner, guest] = room.devices;
  await playGame(room, [1, 2]);
  const { standings } = room.party();
  await owner.command({ type: 'replan', modes: [mode.id, 'third', 'second'] });
  expect(owner.state.room.mode).toBe(mode.id);
  await owner.command({ type: 'skip-game' });
  await owner.command({ type: 'start' });
  await owner.command({ type: 'skip-game' });
  await room.time.run(100);
  expect(guest.state.room).toMatchObject({
    mode: 'second',
    playing: false,
    lastMatch: { broken: false },
  });
  expect(room.party()).toMatchObject({ playlist: ['second', 'second'], played: 1, standings });
  expect(await owner.command({ type: 'replan', modes: Array(12).fill('third') })).toBe('too-many');
  expect(await owner.command({ type: 'replan', modes: ['chess'] })).toBe('unknown-mode');
});

describe('teams', () => {
  const teamsOf = ({ state }) => state.room.members.map(({ team }) => team);

  test('are dealt round, can be changed until the first game, and take in latecomers', async () => {
    const room = await night(4);
    const [owner, guest] = room.devices;
    await owner.command({ type: 'teams', count: 2, order: [3, 1] });
    expect(teamsOf(owner)).toEqual([0, 1, 1, 0]);
    expect(await guest.command({ type: 'team', seat: 2, team: 0 })).toBe('not-owner');
    expect(await guest.command({ type: 'team', seat: 1, team: 5 })).toBe('no-party');
    expect(await guest.command({ type: 'team', seat: 1, team: 0 })).toBeNull();
    await playGame(room, [1, 2, 3, 4]);
    expect(await guest.command({ type: 'team', seat: 1, team: 1 })).toBe('night-begun');
    const { device } = await knock(room.world, room.code);
    expect(teamsOf(device)).toEqual([0, 0, 1, 0, 1]);
  });

  test('gain their mean, so that size gives no edge, and survive a crash of the host', async () => {
    const room = await night(5);
    await room.devices[0].command({ type: 'teams', count: 2, order: [] });
    // Team 0 has seats 0, 2 and 4, and the higher sum: 5 + 10 + 3 against 7 + 4.
    await playGame(room, [3, 2, 1, 4, 5]);
    room.devices[0].crash();
    await room.time.run(4000);
    await room.time.until(allPlay(room.devices.slice(1)));
    expect(room.party().teams).toEqual([
      { team: 0, place: 1, points: 6, gained: 6 },
      { team: 1, place: 2, points: 5.5, gained: 5.5 },
    ]);
  });
});

describe("the first phone in a big screen's room", () => {
  test('runs the games, and the next takes over while it is away', async () => {
    const { time, devices } = await lobby(4, { screen: true });
    const [, first, second] = devices;
    expect(await second.command({ type: 'start' })).toBe('not-owner');
    expect(await first.command({ type: 'start' })).toBeNull();
    expect(await first.command({ type: 'pause', paused: true })).toBeNull();
    expect(first.state.room.pausedBy).toBe(1);
    first.sleep();
    await time.until(() => second.state.room.remote === 2);
    expect(await second.command({ type: 'pause', paused: false })).toBeNull();
  });

  const OVER_PEOPLE = [
    { type: 'rename', seat: 3, name: 'Quiet' },
    { type: 'kick', seat: 3 },
    { type: 'readmit', seat: 3 },
    { type: 'lock', locked: true },
    { type: 'password', password: 'sofa' },
    { type: 'options', options: { filter: false } },
  ];
  async function expectNoSay(device) {
    for (const command of [...OVER_PEOPLE, { type: 'give-seat', seat: 3, to: device.state.me }])
      expect(await device.command(command), command.type).toBe('not-owner');
  }

  test('has no say over people for having come first, and can give none', async () => {
    const [, first, second] = (await lobby(4, { screen: true })).devices;
    await expectNoSay(first);
    expect(await first.command({ type: 'pass-remote', to: 1 })).toBeNull();
    await expectNoSay(first);
    expect(await first.command({ type: 'pass-remote', to: 2 })).toBeNull();
    await expectNoSay(second);
  });

  test('brings its own prompts, which pass the filter until it is trusted', async () => {
    const modes = [await loadRules('punchline')];
    const [screen, first] = (await lobby(3, { screen: true, modes, settings: {} })).devices;
    const attach = (prompt) =>
      first.command({ type: 'attach', attachment: { label: '1', data: { prompts: [prompt] } } });
    expect([await attach('a shy volcano'), await attach('fuck off')]).toEqual([null, 'rude']);
    await screen.command({ type: 'pass-remote', to: 1 });
    expect(await attach('fuck off')).toBeNull();
  });

  test('loses nothing to the phone that stands in for it', async () => {
    const { time, devices } = await lobby(4, { screen: true });
    const [screen, first, second] = devices;
    await screen.command({ type: 'pass-remote', to: 1 });
    first.sleep();
    await time.until(() => second.state.room.remote === 2);
    await expectNoSay(second);
    expect(await second.command({ type: 'pass-remote', to: 2 })).toBe('not-owner');
  });

  test('once trusted, looks after the people and the room, which no other phone may', async () => {
    const [screen, first, second] = (await lobby(4, { screen: true })).devices;
    await screen.command({ type: 'pass-remote', to: 1 });
    for (const command of [...OVER_PEOPLE, { type: 'pass-remote', to: 2 }]) {
      expect(await second.command(command), command.type).toBe('not-owner');
      expect(await first.command(command), command.type).toBeNull();
    }
    expect(first.state.room).toMatchObject({
      remote: 2,
      remoteRank: 'trusted',
      locked: true,
      hasPassword: true,
    });
    expect(await first.command({ type: 'start' })).toBe('not-owner');
  });

  test('cannot take the room from the screen', async () => {
    const [screen, first] = (await lobby(3, { screen: true })).devices;
    await screen.command({ type: 'pass-remote', to: 1 });
    expect(await first.command({ type: 'kick', seat: 0 })).toBe('not-owner');
    expect(await first.command({ type: 'pass-ownership', to: 1 })).toBe('not-owner');
    expect(await first.command({ type: 'options', options: { remote: false } })).toBe('not-owner');
    expect(await first.command({ type: 'pass-remote', to: 0 })).toBe('no-such-seat');
  });

  test('does nothing if the screen keeps that to itself', async () => {
    const [screen, first] = (await lobby(3, { screen: true })).devices;
    await screen.command({ type: 'options', options: { remote: false } });
    expect(await first.command({ type: 'start' })).toBe('not-owner');
  });
});

describe('the last screen of a match', () => {
  test('stays for as long as it is held, also under a new host', async () => {
    const { time, devices } = await playing(3);
    for (const [index, device] of devices.entries()) await device.act(pick(index + 1));
    await time.run(100);
    expect(devices[2].state.match.ending.ranking.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    await devices[0].command({ type: 'hold', isHeld: true });
    devices[0].crash();
    await time.run(100_000);
    expect(devices[2].state.match.view).toMatchObject({ phase: 'reveal', over: false });
    const owner = devices.find(({ state }) => state.me === devices[2].state.room.owner);
    await owner.command({ type: 'hold', isHeld: false });
    await time.run(200);
    expect(devices[2].state.room.playing).toBe(false);
  });

  test('ranks someone who left before it last, but not someone who leaves during it', async () => {
    const { time, devices } = await playing(4);
    const [host, early, late, other] = devices;
    await early.act(pick(1));
    await time.result(early.session.leave());
    for (const [device, number] of [
      [late, 2],
      [host, 3],
      [other, 4],
    ])
      await device.act(pick(number));
    await time.result(late.session.leave());
    expect(memberOf(host, early).presence).toBe('left');
    expect(host.state.match.ending.forfeits).toEqual([1]);
    await time.until(() => !host.state.room.playing);
    expect(host.state.room.lastMatch.ranking).toEqual(
      [2, 0, 3, 1].map((seat, index) => ({ seat, place: index + 1 })),
    );
  });
});

test("a device's usual settings stand in for the defaults of each mode", async () => {
  const usualSettings = { second: { seconds: 33 }, third: { seconds: 'soon' } };
  const [owner] = (await lobby(1, { modes, usualSettings })).devices;
  await owner.command({ type: 'mode', mode: 'second' });
  expect(owner.state.room.settings).toEqual({ seconds: 33 });
  await owner.command({ type: 'mode', mode: 'third' });
  expect(owner.state.room.settings).toEqual({ seconds: mode.settings.seconds.default });
});

describe('a public room', () => {
  const publicStart = { min: 3, waitMs: 30_000 };
  const choices = modes.map((one) => ({ ...one, publicStart, seats: { min: 3, max: 8 } }));

  test('with a ballot plays the game with the most votes, with bots if it needs them', async () => {
    const { time, devices } = await lobby(2, {
      modes: choices,
      publicCode: 'quick-any-1',
      hasBallot: true,
    });
    await devices[0].command({ type: 'vote', mode: 'second' });
    await devices[1].command({ type: 'vote', mode: 'third' });
    expect(devices[1].state.room.mode).toBe('second');
    await devices[0].command({ type: 'vote', mode: 'third' });
    await time.until(() => devices[1].state.match, 21_000);
    expect(devices[1].state.room).toMatchObject({ mode: 'third', seated: [0, 1, 2] });
  });

  test('starts at once when its bots have been asked for', async () => {
    const { time, devices } = await lobby(1, { modes: choices, publicCode: 'quick-1' });
    for (let bots = 0; bots < 2; bots++)
      await devices[0].command({ type: 'add-bot', level: 'normal' });
    await time.run(200);
    expect(devices[0].state.room.playing).toBe(true);
    expect(await devices[0].command({ type: 'say', text: 'hello' })).toBe('chat-off');
  });
});

test('a seat can be given to a latecomer whom the mode has seated already', async () => {
  const seatLatecomer = (state, seat) => ({
    ...state,
    picks: [...state.picks, { seat, number: null }],
  });
  const { world, time, devices, code } = await playing(4, { modes: [{ ...mode, seatLatecomer }] });
  await devices[3].act(pick(4));
  devices[3].crash();
  const { device } = await knock(world, code);
  await time.until(() => memberOf(devices[0], devices[3]).presence === 'away');
  expect(device.state.room.seated).toContain(4);
  expect(await devices[0].command({ type: 'give-seat', seat: 3, to: 4 })).toBeNull();
  await time.run(100);
  expect(pickOf(device)).toBe(4);
});
