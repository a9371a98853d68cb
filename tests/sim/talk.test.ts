// What members write for each other: chat, names, prompts and reactions.
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { allPlay, lobby, memberOf, mode, playing, wireTap } from './room-setup';

const say = (text) => ({ type: 'say', text });
const heardBy = ({ state }) =>
  [...Object.values(state.room.chat), ...(state.match?.whispers ?? [])].map(({ text }) => text);

async function crashHost({ time, devices }) {
  devices[0].crash();
  await time.run(4000);
  await time.until(allPlay(devices.slice(1)));
}

describe('chat', () => {
  test('is one line of plain text, of up to 200 characters, and survives a crash of the host', async () => {
    const room = await playing(3);
    const [, guest, other] = room.devices;
    expect(await guest.command(say(' <b>hi</b>\n\u202ethere '))).toBeNull();
    expect(await guest.command(say('🙂'.repeat(200)))).toBeNull();
    expect(await guest.command(say('a'.repeat(201)))).toBe('too-long');
    expect(await guest.command(say('\u3164 '))).toBe('blank');
    await crashHost(room);
    expect(heardBy(other)).toEqual(['<b>hi</b> there', '🙂'.repeat(200)]);
  });

  test('is limited in rate, keeps the latest 50 lines, and can be switched off', async () => {
    const { time, devices } = await lobby(2);
    const [owner, guest] = devices;
    const burst = await time.result(
      Promise.all(Array.from({ length: 7 }, () => guest.session.command(say('hi')))),
    );
    expect(burst).toEqual([...Array(5).fill(null), 'slow-down', 'slow-down']);
    for (let line = 0; line < 55; line++) {
      await time.run(2000);
      await guest.command(say(`line ${line}`));
    }
    expect([heardBy(owner).length, heardBy(owner)[0]]).toEqual([50, 'line 5']);
    await owner.command({ type: 'options', options: { chat: false } });
    expect([await owner.command(say('hi')), heardBy(guest)]).toEqual(['chat-off', []]);
  });

  test('within a mode’s audience reaches nobody else on the wire, also under a new host', async () => {
    const chatAudience = (_, seat) => ([2, 3].includes(seat) ? [2, 3] : null);
    const room = await playing(5, { modes: [{ ...mode, writing: { chatAudience } }] });
    const guests = room.devices.slice(1);
    const reached = wireTap(room.network, 'it is a llama');
    await room.devices[2].command(say('it is a llama'));
    await room.time.run(500);
    expect(reached(guests)).toEqual([false, true, true, false]);
    await crashHost(room);
    expect(guests.map(heardBy)).toEqual([[], ['it is a llama'], ['it is a llama'], []]);
    expect(reached([room.devices[4]])).toEqual([false]);
  });
});

describe('the filter', () => {
  const writing = {
    ...mode,
    actions: v.union([mode.actions, v.object({ type: v.literal('write'), text: v.string() })]),
    writing: { inAction: (action) => (action.type === 'write' ? [action.text] : []) },
    reduce: (state, event, ctx) =>
      event.action?.type === 'write' ? state : mode.reduce(state, event, ctx),
  };

  test('refuses rude chat, names and moves, until the owner switches it off', async () => {
    const [owner, guest] = (await playing(2, { modes: [writing] })).devices;
    const write = async (text) => [
      await guest.command(say(text)),
      await guest.command({ type: 'rename', seat: 1, name: text }),
      await guest.act({ type: 'write', text }),
    ];
    expect(await write('Arschloch')).toEqual(['rude', 'rude', 'rude']);
    expect(await write('Marschall')).toEqual([null, null, null]);
    await owner.command({ type: 'options', options: { filter: false } });
    expect(await write('Arschloch')).toEqual([null, null, null]);
  });

  test('replaces the rude name of a newcomer before anyone is sent it', async () => {
    const { world, time, network, devices, code } = await lobby(2);
    const reached = wireTap(network, 'Fuckface');
    const newcomer = world.addDevice('Fuckface');
    newcomer.join(code);
    await time.until(() => newcomer.isIn);
    await time.run(200);
    expect([memberOf(devices[1], newcomer).name, ...reached([devices[1]])]).toEqual([
      'Player 3',
      false,
    ]);
  });
});

test('a name that the owner has changed stays changed', async () => {
  const { time, devices } = await lobby(2);
  const [owner, guest] = devices;
  await owner.command({ type: 'rename', seat: 1, name: 'Mia' });
  expect(await guest.command({ type: 'rename', seat: 1, name: 'Boss' })).toBe('name-fixed');
  guest.reload();
  await time.run(3000);
  expect(memberOf(guest, guest).name).toBe('Mia');
});

test('a drawn avatar reaches everyone, while the owner allows them', async () => {
  const [owner, guest] = (await lobby(2)).devices;
  const avatar = '5'.repeat(64);
  expect(await guest.command({ type: 'face', tag: '0007', avatar: '5' })).toBe('malformed');
  await guest.command({ type: 'face', tag: '0007', avatar });
  expect(memberOf(owner, guest)).toMatchObject({ tag: '0007', avatar });
  await owner.command({ type: 'options', options: { avatars: false } });
  expect(memberOf(owner, guest).avatar).toBeNull();
});

test('prompts written in the lobby reach the next match alone, and survive a crash', async () => {
  let given;
  const pooling = {
    ...mode,
    settings: { ...mode.settings, own: { kind: 'toggle', default: true } },
    writing: { lobbyToggle: 'own' },
    setup: (settings, seats, ctx) => (
      (given = ctx.contributions()),
      mode.setup(settings, seats, ctx)
    ),
  };
  const room = await lobby(4, { modes: [pooling] });
  const [, second, , last] = room.devices;
  const reached = wireTap(room.network, 'a shy volcano');
  const contribute = (device, text) => device.command({ type: 'contribute', text });
  for (let line = 0; line < 5; line++) await contribute(second, 'a shy volcano');
  expect([await contribute(second, 'more'), await contribute(last, 'a'.repeat(81))]).toEqual([
    'too-many',
    'too-long',
  ]);
  await contribute(second, null);
  await contribute(last, 'a shy volcano');
  await crashHost(room);
  expect([last.state.room.contributed, reached(room.devices.slice(1))]).toEqual([
    { 3: 1 },
    [false, false, false],
  ]);
  await room.devices[last.state.room.owner].command({ type: 'start' });
  await room.time.run(100);
  expect([given, last.state.room.contributed]).toEqual([[{ seat: 3, text: 'a shy volcano' }], {}]);
});

test('reactions reach everyone, a few at a time', async () => {
  const {
    time,
    devices: [host, guest],
  } = await lobby(2);
  const heard = [];
  host.session.onReaction((...reaction) => heard.push(reaction));
  for (let count = 0; count < 20; count++) guest.session.react(5);
  await time.run(100);
  expect(heard).toEqual(Array(4).fill([1, 5]));
});
