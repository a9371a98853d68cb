// The app's page for playing alone, with its real host and saves, on a device of the simulator.
import { h, options } from 'preact';
import { expect } from 'vitest';
import { AlonePage } from '../../../src/features/alone/AlonePage';
import { navigate } from '../../../src/shell/address/route';
import { visit } from '../../../src/shell/visit/visit';
import { withDefaults } from '../../../src/engine';
import { requireMode } from '../../../src/modes/catalogue';
import { playByBot } from '../../sim/player';
import { machine } from './browser';
import { Displays } from './display';
import { checkText } from './faults';
import { drawInBothLanguages, mount, openPage, scriptsLoaded, unmount } from './page';
import { Tapper } from './taps';

const LONGEST_MATCH_MS = 3_600_000;
const MOST_VISITS = 8;
const MENU_TAPS = 12;
const MATCH_TAPS = 20;

/** A solo mode's menu is handed the way to start a match, which a test borrows. */
let menuProps;
const { vnode: onVnode } = options;
options.vnode = (vnode) => {
  if (vnode.props?.setPhase && vnode.props.start) menuProps = vnode.props;
  onVnode?.(vnode);
};

export class Alone {
  displays;
  display;
  root = null;
  /** How the player chooses moves, in the form of a mode's `bot`. */
  play;
  private device;
  private content;
  private looks = new Map();
  private tapper = new Tapper(document.body);

  constructor(
    public world,
    public mode,
  ) {
    this.play = mode.bot;
    this.displays = new Displays(mode, world.time);
    this.display = this.displays.add(({ match }) => !match);
    this.device = world.addDevice();
    const bot = (view, memory, ctx) => this.play(view, memory, { ...ctx, content: this.content });
    playByBot(this.device, { bot }, {});
    machine.platform = {
      ...this.device.platform,
      modes: [{ ...mode, content: this.noting(mode.content) }],
    };
    machine.platform.loadMode = async () => machine.platform.modes[0];
    machine.follow = (session) => this.display.follow(this.device.use(session));
  }

  static async on(id) {
    const { world, mode } = await openPage(id);
    return new Alone(world, mode);
  }

  get time() {
    return this.world.time;
  }

  get match() {
    return visit.peek()?.session.state.match ?? null;
  }

  /** Leaves the page that is open, and opens this address. */
  async open(address) {
    if (this.root) unmount(this.root);
    await this.settle();
    // happy-dom would carry the entry's state over, which the app takes for Back.
    history.pushState(null, '', address);
    navigate(address);
    this.root = mount(h(AlonePage));
    await this.settle();
  }

  async settle() {
    await scriptsLoaded();
    await this.displays.settle();
    drawInBothLanguages();
  }

  /** From the menu. Resolves to null, or to the reason why the rules refuse. */
  async tryToStart(settings, attachment = null) {
    const options = { settings: withDefaults(this.mode.settings, settings), attachment, save() {} };
    return this.time.result(menuProps.start(options));
  }

  async start(settings, attachment?) {
    expect(await this.tryToStart(settings, attachment)).toBeNull();
  }

  async command(command) {
    expect(await this.device.command(command), command.type).toBeNull();
  }

  async playUntil(isReached = () => false) {
    const isDone = () => !this.match || isReached(this.match);
    await this.time.until(isDone, LONGEST_MATCH_MS, 'the end of the match', 200);
    await this.displays.settle();
  }

  async playFor(durationMs) {
    const end = this.time.now() + durationMs;
    await this.playUntil(() => this.time.now() >= end);
  }

  /** Tries every control that it meets, until `isDone()`. The player's bot waits meanwhile. */
  async tapAround(mostTaps, isDone = () => !this.tapper.isCurious) {
    const { play } = this;
    this.play = () => ({ againInMs: 500 });
    this.display.setLive(true);
    await this.displays.settle();
    for (let tap = 0; tap < mostTaps && !isDone(); tap++) {
      this.tapper.tap();
      await scriptsLoaded();
      await this.displays.settle();
    }
    this.tapper.tidyUp();
    this.display.setLive(false);
    this.play = play;
  }

  async press(words) {
    this.tapper.press(words);
    await this.settle();
  }

  async openMenu() {
    await this.open(`#/new/${this.mode.id}/menu`);
    await this.readHomeScreensLines();
  }

  /** Taps through the menu until that starts a match. */
  async tapMenu() {
    await this.openMenu();
    await this.tapAround(MENU_TAPS, () => this.match !== null);
  }

  /** Comes back from each match that it starts, until the menu has nothing new to try. */
  async exploreMenu() {
    for (let visit = 0; visit < MOST_VISITS; visit++) {
      await this.openMenu();
      if (!this.tapper.isCurious) return;
      await this.tapAround(MENU_TAPS, () => this.match !== null);
    }
  }

  /** Plays on, and in the first views of each phase tries the controls. */
  async playAndTap(durationMs, looksPerPhase) {
    const end = this.time.now() + durationMs;
    const { play } = this;
    let seen = null;
    // The bot would move on at once.
    this.play = (...args) => (this.match?.key === seen ? play(...args) : { againInMs: 50 });
    while (this.match && this.time.now() < end) {
      const { phase } = this.match.view;
      this.looks.set(phase, (this.looks.get(phase) ?? 0) + 1);
      if (this.looks.get(phase) <= looksPerPhase) await this.tapAround(MATCH_TAPS);
      seen = this.match?.key;
      const hasMoved = () => !this.match || this.match.key !== seen || this.time.now() >= end;
      await this.time.until(hasMoved, LONGEST_MATCH_MS, 'the next phase', 50);
    }
    this.play = play;
  }

  /** A mode with saves of its own words them for the home screen. */
  private async readHomeScreensLines() {
    const saves = await requireMode(this.mode.id).saves?.();
    for (const { detail } of (await saves?.unfinished()) ?? [])
      checkText(detail, 'an unfinished game');
  }

  /** The player's bot needs the content that the host has loaded. */
  private noting(content) {
    return (
      content && {
        ...content,
        load: async (...args) => (this.content = await content.load(...args)),
      }
    );
  }
}
