// A room of the simulator, with the app's own frame on a seat, a spectator and a big screen.
import { signal } from '@preact/signals';
import { h } from 'preact';
import { expect } from 'vitest';
import { Room } from '../../../src/shell/frame/Room';
import { BOT_LEVELS, withDefaults } from '../../../src/engine';
import { playByBot } from '../../sim/player';
import { contextOf } from '../../../src/shell/session/context-of';
import { Displays } from './display';
import { noteFault } from './faults';
import { mount, openPage, scriptsLoaded } from './page';
import { Tapper } from './taps';

const LONGEST_MATCH_MS = 3_600_000;

const Frame = ({ visit }) => h(Room, { context: contextOf(visit) });

export class WatchedRoom {
  owner;
  /** The first of them hosts the room, and has the seat that is drawn. */
  people = [];
  viewers = {};
  displays;
  /** How people choose their moves, in the form of a mode's `bot`. */
  play;
  private content;
  private attachment = null;

  constructor(
    public world,
    public mode,
    public ui,
  ) {
    this.displays = new Displays(mode, world.time);
    this.play = mode.bot;
  }

  static async open(id) {
    const { world, mode, ui } = await openPage(id);
    const room = new WatchedRoom(world, mode, ui);
    const owner = (room.owner = world.addDevice());
    owner.create({ mode: id });
    await room.time.until(() => owner.state.listing === 'listed');
    room.letPlay(owner);
    const screen = await room.join({ screen: true });
    const spectator = await room.join();
    await spectator.command({ type: 'watch', watching: true });
    room.viewers = {
      seat: room.show(owner, 'join'),
      spectator: room.show(spectator, 'join'),
      screen: room.show(screen, 'tv'),
    };
    await scriptsLoaded();
    return room;
  }

  get time() {
    return this.world.time;
  }

  get match() {
    return this.owner.state.match;
  }

  async command(command) {
    expect(await this.owner.command(command), command.type).toBeNull();
  }

  async passOwnership(device) {
    await this.command({ type: 'pass-ownership', to: device.state.me });
    this.owner = device;
  }

  async addPerson() {
    return this.letPlay(await this.join());
  }

  async dismiss(person) {
    this.people = this.people.filter((other) => other !== person);
    await this.time.until(() => person.isIn);
    await this.time.result(person.session.leave());
    await this.time.run(100);
  }

  /** Adds and removes players until there are so many. */
  async seat({ people, bots = 0 }) {
    while (this.people.length > people) await this.dismiss(this.people.at(-1));
    const present = this.owner.state.room.members.filter(
      ({ bot, presence }) => bot && presence !== 'left',
    );
    for (const { id } of present.slice(bots)) await this.command({ type: 'kick', seat: id });
    while (this.people.length < people) await this.addPerson();
    for (let bot = present.length; bot < bots; bot++)
      await this.command({ type: 'add-bot', level: BOT_LEVELS[bot % BOT_LEVELS.length] });
  }

  async attach(data) {
    await this.command({ type: 'attach', attachment: data && { label: 'Our list', data } });
    this.attachment = data;
  }

  /** Resolves to null, or to the reason why the rules refuse these settings. */
  async tryToStart(chosen = {}) {
    const settings = withDefaults(this.mode.settings, chosen);
    await this.command({ type: 'settings', settings });
    this.content = await this.mode.content?.load(settings, this.attachment);
    return this.owner.command({ type: 'start' });
  }

  async start(settings) {
    expect(await this.tryToStart(settings)).toBeNull();
  }

  get isPlaying() {
    return this.match !== null && !this.match.ending;
  }

  /** Plays on until `isReached(match)`, or the match's last screen. */
  async playUntil(isReached = () => false) {
    const isDone = () => !this.isPlaying || isReached(this.match);
    await this.time.until(isDone, LONGEST_MATCH_MS, 'the end of the match', 100);
  }

  async playFor(durationMs) {
    const end = this.time.now() + durationMs;
    await this.playUntil(() => this.time.now() >= end);
  }

  /** The last screen has all its time, and the room returns to its lobby. */
  async playToLobby() {
    await this.time.until(() => !this.match, LONGEST_MATCH_MS, 'the lobby', 500);
    expect(this.owner.state.room.lastMatch.broken).toBe(false);
  }

  /** "Finish now" unless the match has ended, a short look at the results, and back to the lobby. */
  async finish() {
    if (this.isPlaying) await this.command({ type: 'finish' });
    if (!this.match) return;
    await this.command({ type: 'skip', what: 'reveal' });
    await this.time.run(300);
    if (this.match) await this.command({ type: 'end-match' });
  }

  private async join(options = {}) {
    const device = this.world.addDevice();
    device.join(this.owner.state.code, options);
    await this.time.until(() => device.isIn);
    return device;
  }

  private letPlay(device) {
    const bot = (view, memory, ctx) => this.play(view, memory, { ...ctx, content: this.content });
    playByBot(device, { bot }, {});
    this.people.push(device);
    return device;
  }

  private show(device, kind) {
    const display = this.displays.add();
    const session = display.follow(device.session);
    const visit = { kind, session, state: signal(session.state), end: async () => {} };
    session.subscribe((state) => {
      const { match } = (visit.state.value = state);
      if (match?.record) this.ui.keep?.(match.record, match.id).catch(noteFault);
    });
    const root = mount(h(Frame, { visit }));
    return { device, display, root, tapper: new Tapper(root) };
  }
}
