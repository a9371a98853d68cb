// The matches that every game for several is put through, one after another in one room.
import { expect } from 'vitest';
import { Random } from '../../../src/engine';
import { CATALOGUE } from '../../../src/modes/catalogue';
import { saveList } from '../../../src/storage/lists';
import { ATTACHMENTS, OWN_LIST } from './attachments';
import { place } from './faults';
import { WatchedRoom } from './room';
import { tapLobbyExtras, tapThrough } from './room-taps';
import { playEveryChoice, quickSettings } from './settings';

export const ROOM_GAMES = CATALOGUE.map(({ card }) => card).filter(({ seats }) => seats.max > 1);

const MANY = 20;
/** Settings that bring controls of their own. */
const MORE_TO_TAP = {
  'pixel-guesser': { drawSeconds: 45 },
  'race-to-top': { answers: 'type', ownerPaced: true },
  'word-lesson': { selfPaced: true },
  'word-teams': { teams: 'chosen', ownerPaced: true },
};

const nobodyPlays = () => ({});

/** Leaves a letter out of every other word that it types. */
const sloppily = (bot) => (view, memory, ctx) => {
  const move = bot(view, memory, ctx);
  const text = move.action?.text;
  if (!(text?.length > 4) || ctx.random.chance(0.5)) return move;
  return { ...move, action: { ...move.action, text: text.slice(0, -2) + text.slice(-1) } };
};

const fewest = ({ seats }) => Math.max(2, seats.min);

const SCENES = {
  async 'the fewest people, to the end'(room, mode) {
    await room.seat({ people: fewest(mode) });
    // In a few rounds of Wheels hardly anything happens.
    await room.start(mode.id === 'wheels' ? {} : quickSettings(mode));
    await room.playToLobby();
  },

  async 'finished early in each phase'(room, mode) {
    for (const phase of [...room.displays.phases]) {
      await room.start(quickSettings(mode));
      await room.playUntil(({ view }) => view.phase === phase);
      await room.finish();
    }
  },

  async 'everyone plays alike'(room, mode) {
    room.play = (view, memory, ctx) =>
      mode.bot(view, memory, { ...ctx, random: Random.from(`${view.phase} ${ctx.now >> 11}`) });
    await room.start(quickSettings(mode));
    await room.playUntil();
    await room.finish();
  },

  async 'nobody plays'(room, mode) {
    room.play = nobodyPlays;
    await room.start(quickSettings(mode));
    await room.playFor(90_000);
    await room.finish();
  },

  async 'one is away, one leaves and one comes late'(room, mode) {
    await room.seat({ people: Math.min(mode.seats.max, Math.max(3, mode.seats.min)) });
    await room.start(quickSettings(mode));
    const [, sleeper, leaver = sleeper] = room.people;
    await room.playFor(4000);
    sleeper.sleep();
    await room.addPerson();
    await room.playFor(12_000);
    sleeper.wake();
    await room.playFor(3000);
    await room.dismiss(leaver);
    await room.playFor(90_000);
    await room.finish();
  },

  async 'each choice of each setting'(room, mode) {
    await room.seat({ people: 1, bots: Math.min(mode.seats.max - 1, 3) });
    room.play = sloppily(mode.bot);
    const refused = await playEveryChoice(mode, async (settings) => {
      if (await room.tryToStart(settings)) return false;
      await room.playFor(mode.realTime ? 15_000 : 60_000);
      await room.finish();
      return true;
    });
    expect(refused).toEqual([]);
  },

  async 'a seat and a spectator tap'(room, mode) {
    await room.seat({ people: 1, bots: fewest(mode) - 1 });
    await room.start({ ...quickSettings(mode), ...MORE_TO_TAP[mode.id] });
    await tapThrough(room);
  },

  async "the owner's own list"(room, mode) {
    if (!mode.content?.attachment) return;
    await saveList(OWN_LIST);
    await tapLobbyExtras(room);
    await room.attach(ATTACHMENTS[mode.id] ?? OWN_LIST);
    await room.start(quickSettings(mode));
    await room.playFor(30_000);
    await room.finish();
    await room.attach(null);
  },

  async 'many players, in a room that the big screen owns'(room, mode) {
    await room.passOwnership(room.viewers.screen.device);
    await room.seat({ people: 1, bots: Math.min(mode.seats.max, MANY) - 1 });
    await room.start(quickSettings(mode));
    await room.playFor(120_000);
    await room.finish();
  },
};

export async function playEvening(id) {
  const room = await WatchedRoom.open(id);
  for (const [name, play] of Object.entries(SCENES)) {
    place.scene = name;
    room.play = room.mode.bot;
    await play(room, room.mode);
  }
  await room.displays.settle();
  const { endings } = room.displays;
  const isTie = ({ ranking }) => new Set(ranking.map(({ place }) => place)).size < ranking.length;
  expect(endings.some(isTie), 'a tie was drawn').toBe(true);
}
