import assert from 'node:assert/strict';
import { hasApplied } from './ledger';

const asSent = (value) => JSON.parse(JSON.stringify(value));
/** More guests than this tell nothing new, and cost a view each. */
const GUESTS_COMPARED = 8;

/** Watches a world while it plays, and throws when a promise is broken. */
export class Audit {
  viewsCompared = 0;
  /** Acknowledged actions that were lost in one of the ways that docs/rooms.md lists as a limit. */
  excused = 0;
  private answers = [];
  private checked = { host: null, count: 0 };
  private newestEpoch = 0;
  private hasExcuse = false;

  constructor(private world) {}

  answered(receipt, reason) {
    if (reason !== 'closed') this.answers.push({ receipt, applied: reason === null });
  }

  check() {
    if (this.world.errors.length > 0) throw this.world.errors[0];
    for (const device of this.world.hosts) {
      this.noteExcuses(device);
      this.checkViews(device);
    }
    this.checkActions();
  }

  /** Each guest's patched view equals one made fresh, whenever nothing is on its way. */
  private checkViews(hostDevice) {
    const { host } = hostDevice.session;
    const { match, room } = host.table;
    if (!match || host.stage.hasNews) return;
    for (const device of this.world.devices.slice(0, GUESTS_COMPARED)) {
      const { me, match: seen } = device.state;
      const connection = host.guests.connections.get(me);
      const { guest } = device.session;
      if (
        !device.isIn ||
        !connection?.sentMatch ||
        !connection.channel.open ||
        guest.epoch !== room.epoch
      )
        continue;
      if (device !== hostDevice && !this.world.network.isQuiet(hostDevice.node, device.node))
        continue;
      if (!guest.mirror.isCurrent || !guest.channel?.open) continue;
      // Between ticks a real-time state runs ahead of what was sent, by design.
      const fresh = match.mode.realTime ? connection.sentMatch.view : match.view(me);
      assert.deepEqual(
        asSent(seen.view),
        asSent(fresh),
        `The view of ${device.name} differs from a fresh one`,
      );
      this.viewsCompared++;
    }
  }

  /** The newest host has applied every action that was acknowledged, and none that was refused. */
  private checkActions() {
    const hosts = this.world.hosts.map(({ session }) => session.host);
    this.newestEpoch = Math.max(this.newestEpoch, ...hosts.map(({ table }) => table.room.epoch));
    const host = hosts.find(({ table }) => table.room.epoch === this.newestEpoch);
    const match = host?.table.match;
    if (!match || host.hold.isUnsure || match.mode.realTime) return;
    const unchecked = this.answers.slice(this.checked.host === host ? this.checked.count : 0);
    for (const answer of unchecked) {
      if (answer.excused || hasApplied(match.state, answer.receipt) === answer.applied) continue;
      assert.ok(
        this.hasExcuse,
        `Action ${answer.receipt} was ${answer.applied ? 'acknowledged and lost' : 'refused and applied'}`,
      );
      answer.excused = true;
      this.excused++;
    }
    this.checked = { host, count: this.answers.length };
  }

  /** Both limits need two failures at once, and are seen here as they happen. */
  private noteExcuses(device) {
    const { host } = device.session;
    if (host.audited) return;
    host.audited = true;
    // A host found no successor at the broker because that successor could not reach it.
    const { succession } = host;
    const forgetClaims = succession.forgetClaims.bind(succession);
    succession.forgetClaims = () => {
      const others = this.world.devices.filter((other) => other !== device);
      const { epoch } = host.table.room;
      const hidden = (other) =>
        other.session.host?.table.room.epoch > epoch ||
        other.disk.get(`${other.state.code} checkpoint`)?.length > 4;
      const mayYetWin = (other) => !other.node.dead && other.session.guest?.deputy.snapshot;
      if (others.some((other) => hidden(other) || mayYetWin(other))) this.hasExcuse = true;
      forgetClaims();
    };
    // A host that could not save has reloaded, and no heir is at hand with a newer copy.
    const { resumedFrom } = host.hold;
    if (resumedFrom === null || device.lostWrites === 0) return;
    const heir = this.world.devices.find(
      (other) => other.session.guest?.deputy.snapshot?.revision > resumedFrom,
    );
    const reachable = heir && !heir.node.dead && this.world.isCalm();
    if (!reachable) this.hasExcuse = true;
  }
}
