// Promises about disks that a run would break only by rare luck, so they are checked at the source.
import assert from 'node:assert/strict';
import { compareTerms } from '../../src/room/protocol/term';

const stored = (device, slot) => device.disk.get(`${device.state.code} ${slot}`);
const pledgeOn = (ticket, { term }) =>
  ticket?.pledges.find((one) => one.term.branch === term.branch);
const isAtLeast = (a, b) => !!a && a.epoch >= b.epoch && compareTerms(a.term, b.term) >= 0;

/**
 * Throws if a pledge goes backwards on disk, is reported before it is there or never gets there,
 * or if a pupil's phone stores more than its ticket.
 */
export class DiskAudit {
  constructor(private world) {
    world.network.watch('stored', (from, _, { pledge, canStore }) => {
      const device = world.devices.find(({ node }) => node === from);
      if (!device || !pledge || !canStore || device.failedSaveAt > -Infinity) return;
      if (!isAtLeast(pledgeOn(stored(device, 'ticket'), pledge), pledge))
        world.errors.push(new Error(`${device.name} reported a pledge that is not on its disk`));
    });
  }

  watch(device) {
    const fail = (what) => this.world.errors.push(new Error(`${device.name} ${what}`));
    device.drive.onCommit = (slot, value, before) => {
      const isPupil = this.world.devices[0].state.policy.stores === 'opener';
      if (isPupil && device !== this.world.devices[0] && slot !== 'ticket' && value !== null)
        fail(`is a pupil, and stored the slot ${slot}`);
      if (slot !== 'ticket' || value?.secret !== before?.secret) return;
      for (const pledge of value?.pledges ?? []) {
        const earlier = pledgeOn(before, pledge);
        if (earlier && !isAtLeast(pledge, earlier)) fail('went back on a pledge');
      }
    };
  }

  check() {
    for (const device of this.world.devices) {
      if (device.node.dead || !device.drive.isIdle || device.failedSaveAt > -Infinity) continue;
      const { pledge, client } = device.inside;
      if (!pledge || (client !== 'dialling' && client !== 'suspect' && client !== 'connected'))
        continue;
      const isStored = isAtLeast(pledgeOn(stored(device, 'ticket'), pledge), pledge);
      assert.ok(isStored, `${device.name} has made a promise that a reload would forget`);
    }
  }
}
