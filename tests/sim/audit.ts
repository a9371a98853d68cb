import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { MAX_ROLLBACK_MS } from '../../src/room/protocol/timing';
import { DiskAudit } from './disk-audit';
import { hasApplied, withLedger, withReceipt } from './ledger';

/** From a press to its branch: a device that it was passed on to may be asleep, or slow. */
const PRESS_LASTS_MS = 30_000;

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** What is known of one history of the room. */
const newBranch = () => ({
  /** Acknowledged on this branch, in order. */
  answers: [],
  /** By match: its marks at the newest host, the furthest game time, and where hosts resumed it. */
  matches: new Map(),
  epoch: 0,
  /** Set if a host carried on from its own state: where it had been, and when. */
  origin: null,
});

/** Whether `branch` was carried on by hosts that had this answer of `ancestor`. */
function descendsFrom({ origin }, ancestor, answer) {
  if (!origin) return false;
  if (origin.branch !== ancestor) return descendsFrom(origin.branch, ancestor, answer);
  return answer.epoch <= origin.epoch && answer.at <= origin.at;
}

/**
 * Watches a world while it plays, and throws when a promise is broken:
 * - on one branch nothing acknowledged is lost, but for the last second of a real-time match;
 * - no match is forked or ended unless someone has just pressed "Carry on here";
 * - whoever had something acknowledged that the surviving branch lacks has been told;
 * - no action applies twice, and a guest's view equals one that the rules make anew.
 */
export class Audit {
  mode;
  world;
  disks;
  unaskedForks = 0;
  actions = 0;
  presses = 0;
  takeovers = 0;
  viewsCompared = 0;
  /** Ids of the matches that some host played to their end. */
  finished = new Set();
  private branches = new Map();
  /** Game times at which each action was applied, on any host. */
  private appliedAt = new Map();
  /** By device: its states since its last tick, any of which a real-time view may show. */
  private sinceTick = new Map();
  private toldAt = new Map();
  private warned = new Set();
  private reloadedUnsaved = new Set();
  /** By hosting page: how many of its branch's answers it has been checked against. */
  private checked = new WeakMap();
  private forks = new Set();
  private endedByPress = new Set();
  private pressedAt = -Infinity;
  private hostPages = 0;

  constructor(private plainMode) {
    this.mode = withLedger(plainMode, (state, { type, receipt, isRepeat }, now) => {
      const { running, errors } = this.world;
      if (isRepeat) errors.push(new Error(`Action ${receipt} was applied twice`));
      if (receipt !== null)
        this.appliedAt.set(receipt, [...(this.appliedAt.get(receipt) ?? []), now]);
      if (plainMode.isOver(state.inner)) this.finished.add(running.inside.host?.room.match?.id);
      if (!plainMode.realTime) return;
      if (type === 'wake' || !this.sinceTick.has(running)) this.sinceTick.set(running, []);
      this.sinceTick.get(running).push(state);
    });
  }

  begin(world) {
    this.world = world;
    this.disks = new DiskAudit(world);
  }

  watch(device) {
    this.disks.watch(device);
    device.watch((session) => {
      let role = 'guest';
      if (this.warned.has(device)) this.reloadedUnsaved.add(device);
      session.subscribe((state) => {
        // The offer says what a reload would cost. Afterwards, a device without storage cannot know.
        if (state.carryOn && state.room?.pause === 'unsaved') this.warned.add(device);
        if (state.loss) this.toldAt.set(device, this.world.time.now());
        if (state.loss) queueMicrotask(() => session.dismissLoss());
        if (state.role === 'host' && role !== 'host') this.noteNewHost(device);
        // A host that has carried on may be replaced before the next check.
        if (device.inside.host?.state === 'running')
          this.noteOrigin(device, device.inside.host.room);
        role = state.role;
      });
    });
  }

  act(device, action) {
    const receipt = this.actions++;
    const { id: matchId } = device.state.match;
    const answer = device.session.act(withReceipt(action, receipt));
    answer.then((reason) => this.answered(device, reason, { receipt, matchId }));
    return answer;
  }

  runErrand(device, errand) {
    const { hostPages } = this;
    const standings = device.inside.room.party?.games;
    device.session.command(errand.command).then((reason) => {
      errand.answered?.(reason);
      // What it saw before it asked is safe too, if it was the same page that showed and answered.
      const seen = hostPages === this.hostPages && this.world.hosts.length === 1 ? standings : null;
      if (reason === null) this.answered(device, reason, { errand, standings: seen });
    });
  }

  pressCarryOn(device) {
    this.presses++;
    this.pressedAt = this.world.time.now();
    device.session.carryOn();
  }

  check({ views }) {
    if (this.world.errors.length > 0) throw this.world.errors[0];
    this.disks.check();
    for (const device of this.world.hosts) {
      const { host } = device.inside;
      this.checkFork(host);
      assert.ok(!host.room.class || device === this.world.devices[0], 'A pupil hosts the class');
      if (host.state !== 'running' && host.state !== 'resuming') continue;
      this.checkHost(device, host);
      if (views && host.match && !device.site.asleep) this.checkViews(device, host);
    }
  }

  /** Call when one host is left. Returns how many acknowledged requests went with other branches. */
  checkLosers() {
    const { host } = this.world.hosts[0].inside;
    const kept = this.branch(host.room.branch);
    const others = [...this.branches.values()].filter((branch) => branch !== kept);
    const lost = others.flatMap((branch) =>
      branch.answers.filter((answer) => {
        if (!answer.applied || this.has(kept, host, answer)) return false;
        if (this.wasInLastSecond(branch, answer)) return false;
        // A match that had ended before the fork has no marks left, but its result came along.
        const hadEnded = answer.receipt !== undefined && !kept.matches.has(answer.matchId);
        return !(hadEnded && descendsFrom(kept, branch, answer));
      }),
    );
    for (const { device, at } of lost) {
      const isTold =
        this.toldAt.get(device) >= at ||
        (this.warned.has(device) && this.reloadedUnsaved.has(device));
      assert.ok(isTold || device.isGone, `${device.name} lost something and was not told`);
    }
    return lost.length;
  }

  private branch(id) {
    if (!this.branches.has(id)) this.branches.set(id, newBranch());
    return this.branches.get(id);
  }

  private matchOn(branch, id) {
    if (!branch.matches.has(id)) branch.matches.set(id, { ledger: [], reached: 0, resumedAt: [] });
    return branch.matches.get(id);
  }

  private answered(device, reason, details) {
    if (reason === 'closed') return;
    const { room, pledge } = device.inside;
    const at = this.world.time.now();
    // A pupil pledges nothing, and a class has but one epoch.
    const epoch = pledge?.term.epoch ?? 0;
    const answer = { ...details, device, at, applied: reason === null, epoch };
    if (room) this.branch(room.branch).answers.push(answer);
  }

  private noteNewHost(device) {
    const { room, match, term, epoch } = device.inside.host;
    this.hostPages++;
    this.checkFork(device.inside.host);
    if (epoch !== term.epoch) this.takeovers++;
    this.checked.set(device.node, {
      branch: this.branch(room.branch),
      epoch: term.epoch,
      count: 0,
    });
    if (match) this.matchOn(this.branch(room.branch), room.match.id).resumedAt.push(match.now);
  }

  private has(branch, host, { receipt, matchId, errand }) {
    if (errand) return errand.isKeptBy(host);
    return hasApplied(branch.matches.get(matchId)?.ledger ?? [], receipt);
  }

  /** A branch may begin with a press, or by itself while no match is at stake. */
  private checkFork({ room, match }) {
    if (this.forks.has(room.branch)) return;
    this.forks.add(room.branch);
    const fork = room.forks?.at(-1);
    if (!fork) {
      const isPressed = this.world.time.now() - this.pressedAt < PRESS_LASTS_MS;
      assert.ok(
        room.branch === room.id || isPressed,
        'The room forked, and nobody had asked for it',
      );
      if (room.lastMatch?.broken) this.endedByPress.add(room.lastMatch.id);
      return;
    }
    this.unaskedForks++;
    const parent = this.branch(fork.branch);
    const inherited = parent.answers.filter(({ epoch }) => epoch <= fork.epoch);
    const isPlayed = ({ matchId, applied }) => applied && matchId === room.match.id;
    assert.ok(
      !match || match.isOnLastScreen || match.mode.realTime || !inherited.some(isPlayed),
      'A host went on with a match without its majority',
    );
    const branch = this.branch(room.branch);
    branch.origin = { branch: parent, epoch: fork.epoch, at: Infinity };
    // Whoever slept through it is told of no loss, so there must be none.
    branch.answers.unshift(...inherited.filter(({ errand }) => errand));
  }

  private noteOrigin(device, room) {
    const [branch, before] = [this.branch(room.branch), this.checked.get(device.node)];
    if (before && before.branch !== branch)
      branch.origin ??= { branch: before.branch, epoch: before.epoch, at: this.world.time.now() };
  }

  private checkHost(device, host) {
    const { room, match, term } = host;
    const branch = this.branch(room.branch);
    const before = this.checked.get(device.node);
    this.noteOrigin(device, room);
    const known = match && this.matchOn(branch, room.match.id);
    if (known) known.reached = Math.max(known.reached, match.now);
    // A host that was replaced a moment ago does not know it yet. What it acknowledges is checked at the new one.
    if (term.epoch < branch.epoch) return;
    branch.epoch = term.epoch;
    if (known) known.ledger = match.state.ledger;
    if (match?.mode.realTime) {
      const backMs = known.reached - match.now;
      assert.ok(backMs <= MAX_ROLLBACK_MS, `The match went back ${backMs} ms`);
    }
    const { broken, id } = room.lastMatch ?? {};
    assert.ok(!broken || this.endedByPress.has(id), 'A match broke off');

    let count = before?.branch === branch ? before.count : 0;
    for (; count < branch.answers.length && branch.answers[count].epoch <= term.epoch; count++)
      this.checkAnswer(branch, host, branch.answers[count]);
    this.checked.set(device.node, { branch, epoch: term.epoch, count });
  }

  private checkAnswer(branch, host, answer) {
    const { receipt, matchId, applied, errand, standings } = answer;
    if (standings && host.room.party) {
      const kept = host.room.party.games.slice(0, standings.length);
      assert.ok(isDeepStrictEqual(asSent(kept), standings), 'The standings lost a game');
    }
    if (errand) return assert.ok(errand.isKeptBy(host), `${errand.what} was acknowledged and lost`);
    const isRunning = host.room.match?.id === matchId;
    if (
      isRunning
        ? this.has(branch, host, answer) === applied
        : !applied || this.finished.has(matchId)
    )
      return;
    assert.ok(
      applied ? this.wasInLastSecond(branch, answer) : this.plainMode.realTime,
      `Action ${receipt} was ${applied ? 'acknowledged and lost' : 'refused and applied'}`,
    );
  }

  /** Whether a host resumed a real-time match from at most a second before this action. */
  private wasInLastSecond(branch, { receipt, matchId }) {
    if (!this.plainMode.realTime || receipt === undefined) return false;
    const { resumedAt } = this.matchOn(branch, matchId);
    const isUndone = (time) =>
      resumedAt.some((from) => time >= from && time <= from + MAX_ROLLBACK_MS);
    return this.appliedAt.get(receipt).some(isUndone);
  }

  /** One guest's patched view equals one made fresh, if nothing is on its way to it. */
  private checkViews(hostDevice, host) {
    const device = this.world.random.pick(this.world.devices);
    if (!device.isIn || device.site.asleep) return;
    const { me, match: seen, room } = device.state;
    const isItsGuest =
      host.guests.includes(device.inside.device) && room.host === hostDevice.state.me;
    if (!isItsGuest || !this.world.network.isQuiet(hostDevice.node, device.node)) return;
    if (device.inside.room.branch !== host.room.branch || device.isGone) return;
    const seat = host.match.seats.some(({ id }) => id === me) ? me : null;
    const shown = asSent(seen?.view ?? null);
    const isShown = (view) => isDeepStrictEqual(shown, asSent(view));
    const earlier = this.sinceTick.get(hostDevice) ?? [];
    const isFresh =
      isShown(host.freshView(me)) || earlier.some((state) => isShown(this.mode.view(state, seat)));
    assert.ok(isFresh, `The view of ${device.name} differs from a fresh one`);
    this.viewsCompared++;
  }
}
