// What people ask of a room besides playing, each with a way to see that a host still has it.
import assert from 'node:assert/strict';
import { CHAT_LINES_KEPT } from '../../src/features/chat/room/lines';
import { passwordHash } from '../../src/room/protocol/secrets';

/** Two pupils for each seat, so that a teacher can change who it is without taking another's name. */
const pupilsOf = (seat) => [`${seat}a`, `${seat}b`];
export const rosterFor = (seats) =>
  Array.from({ length: seats }, (_, seat) => pupilsOf(seat))
    .flat()
    .map((id) => ({ id, name: `Pupil ${id}` }));

const memberOn = (room, seat) => room.members.find(({ id }) => id === seat);

export class Errands {
  private count = 0;
  /** By what was set, all attempts to set it. */
  private settings = new Map();

  /** `guardsDoor`: the owner uses lock and password, which keep latecomers out. */
  constructor(
    private world,
    private mode,
    private guardsDoor,
  ) {}

  /** Something that this device may ask for now: `{ what, command, isKeptBy(host), answered(reason) }`. */
  next(device) {
    const { room, me } = device.state;
    const isOwner = room.owner === me;
    const kinds = room.class
      ? [isOwner ? this.assign : this.handIn]
      : // What is whispered stays out of the room.
        [this.rename, ...(this.mode.writing?.chatAudience ? [] : [this.say])];
    if (isOwner && this.guardsDoor) kinds.push(this.lock, this.password);
    return this.world.random.pick(kinds)(device, ++this.count);
  }

  private rename = ({ state: { me: seat } }, n) => {
    const command = { type: 'rename', seat, name: `Name ${n}` };
    return this.set(
      `The name of seat ${seat}`,
      command,
      (room) => memberOn(room, seat)?.name === command.name,
    );
  };

  private lock = () => {
    const locked = this.world.random.chance(0.5);
    return this.set('The lock', { type: 'lock', locked }, (room) => room.locked === locked);
  };

  private password = (_, n) => {
    const password = (this.world.password = `secret ${n}`);
    const isSet = (room) => room.passwordHash === passwordHash(room, password);
    return this.set('The password', { type: 'password', password }, isSet);
  };

  private assign = ({ state: { room } }) => {
    const { random } = this.world;
    const seat = random.int(1, room.class.roster.length / 2 - 1);
    const pupil = random.pick(pupilsOf(seat));
    const isSet = (later) => memberOn(later, seat)?.pupil === pupil;
    return this.set(`The pupil in seat ${seat}`, { type: 'assign', seat, pupil }, isSet);
  };

  private say = (_, n) => ({
    what: 'A line of chat',
    command: { type: 'say', text: `Line ${n}` },
    isKeptBy({ room }) {
      const lines = Object.values(room.chat);
      const times = lines.filter(({ text }) => text === `Line ${n}`).length;
      assert.ok(times < 2, 'A line of chat was said twice');
      return times === 1 || lines.length === CHAT_LINES_KEPT;
    },
  });

  private handIn = (_, n) => ({
    what: 'Homework',
    command: { type: 'hand-in', topic: `list ${n}`, data: 'work' },
    isKeptBy: ({ kept }) => kept.letters.some(({ head }) => head.topic === `list ${n}`),
  });

  /** A setting is kept if the room has its value, or that of an attempt that may have come after it. */
  private set(what, command, isSet) {
    const { time } = this.world;
    const attempts = this.settings.get(what) ?? [];
    const attempt = { isSet, overAt: Infinity };
    const askedAt = time.now();
    this.settings.set(what, attempts);
    attempts.push(attempt);
    return {
      what,
      command,
      // One that was withdrawn may have its effect on another branch.
      answered: (reason) =>
        reason === 'late' || reason === 'closed' || (attempt.overAt = time.now()),
      isKeptBy: ({ room }) => attempts.some((one) => one.overAt >= askedAt && one.isSet(room)),
    };
  }
}
